create view api_guest.consents with (security_invoker) as
select
    h.id,
    h.kind,
    h.version,
    h.is_given,
    h.occasion,
    h.recorded_at
from customer.consent_history as h
-- Asked apart from the rows, so that an ended session is refused even where there are none.
where
    (select customer.current_guest_id()) is not null
    and h.customer_id = (select customer.current_guest_id())
order by h.id desc;

comment on view api_guest.consents is 'Each consent that the guest has given or withdrawn, newest first.';

grant select on api_guest.consents to vitrina_guest;
