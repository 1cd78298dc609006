create view customer.standing_consent with (security_invoker) as
select
    h.customer_id,
    h.document_id,
    h.kind,
    h.version,
    h.recorded_at
from (
    select distinct on (c.customer_id, c.kind) c.*
    from customer.consent_history as c
    order by c.customer_id asc, c.kind asc, c.id desc
) as h
where h.is_given;

comment on view customer.standing_consent is 'The last consent of each kind that a guest has not withdrawn.';

grant select on customer.standing_consent to vitrina_guest;
