create view api_guest.me with (security_invoker) as
select
    c.id,
    c.phone,
    c.name,
    c.email,
    c.birthday,
    c.created_at
from customer.customer as c
where c.id = customer.current_guest_id();

comment on view api_guest.me is 'One row: the signed-in guest''s profile.';

grant select on api_guest.me to vitrina_guest;
