create view api_guest.addresses with (security_invoker) as
select
    a.id,
    a.label,
    a.address,
    a.saved_at
from customer.saved_address as a
-- Asked apart from the rows, so that an ended session is refused even where there are none.
where
    (select customer.current_guest_id()) is not null
    and a.customer_id = (select customer.current_guest_id())
order by a.saved_at desc, a.id desc;

comment on view api_guest.addresses is 'The signed-in guest''s saved addresses, the last saved first.';

grant select on api_guest.addresses to vitrina_guest;
