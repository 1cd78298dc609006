create view api_guest.me with (security_invoker) as
select
    c.id,
    c.phone,
    c.name,
    c.email,
    c.birthday,
    c.created_at,
    customer.due_consent(c.id) as due_consent_version,
    exists(
        select from customer.standing_consent as s
        where s.customer_id = c.id and s.kind = 'ADVERTISING_CONSENT'
    ) as allows_advertising,
    exists(
        select from customer.block as b
        where b.customer_id = c.id
    ) as is_blocked
from customer.customer as c
where c.id = customer.current_guest_id();

comment on view api_guest.me is 'One row: the signed-in guest''s profile.';

grant select on api_guest.me to vitrina_guest;
