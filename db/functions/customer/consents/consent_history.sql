create view customer.consent_history with (security_invoker) as
select
    c.id,
    c.customer_id,
    c.document_id,
    d.kind,
    d.version,
    c.is_given,
    c.occasion,
    c.recorded_at
from customer.consent as c
inner join customer.document as d on c.document_id = d.id;

comment on view customer.consent_history is 'Each consent given or withdrawn, with its document.';

grant select on customer.consent_history to vitrina_guest;
