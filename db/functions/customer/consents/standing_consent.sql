create view customer.standing_consent with (security_invoker) as
select
    h.customer_id,
    h.document_id,
    h.kind,
    h.version,
    h.recorded_at
from customer.consent_history as h
where
    h.is_given and not exists (
        select from customer.consent_history as later
        where later.customer_id = h.customer_id and later.kind = h.kind and later.id > h.id
    );

comment on view customer.standing_consent is 'The last consent of each kind that a guest has not withdrawn.';

grant select on customer.standing_consent to vitrina_admin, vitrina_guest;
