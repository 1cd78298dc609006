create view customer.spent_sms as
select
    c.issued_at as spent_at,
    true as is_code
from customer.login_code as c
where c.issued_at > now() - interval '24 hours'
union all
select
    b.booked_at as spent_at,
    false as is_code
from customer.booked_sms as b
where b.booked_at > now() - interval '24 hours';

comment on view customer.spent_sms is 'Each SMS that counts towards login_codes_per_day now.';
