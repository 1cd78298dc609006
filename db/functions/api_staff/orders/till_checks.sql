create view till_checks with (security_invoker) as
select
    c.*,
    r.currency
from ordering.till_report as c
inner join restaurant.restaurant as r on c.restaurant_id = r.id
where platform.require('orders.read')
order by c.id desc;

comment on view till_checks is
'Till checks, newest first, each with what it tried and found. The status is RUNNING, PASSED, FAILED, or '
'NOT_RUN with an error. A trial''s finding is PASSED, SKIPPED, SECOND_FEE, FEE_MISSING, DISCOUNTED, '
'OTHER_TOTAL, HALVES_ADDED, DEFAULT_RESTORED, DOUBLED, REFUSED, NOT_SENT or UNKNOWN.';

grant select on till_checks to vitrina_staff;
