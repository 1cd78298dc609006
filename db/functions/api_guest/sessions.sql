create view api_guest.sessions with (security_invoker) as
select
    s.id,
    s.user_agent,
    s.created_at,
    s.last_used_at,
    s.expires_at,
    s.id = customer.session_id() as is_current
from customer.session as s
where s.customer_id = customer.current_guest_id() and s.expires_at > now()
order by s.created_at desc, s.id asc;

comment on view api_guest.sessions is 'Where the guest is signed in.';

grant select on api_guest.sessions to vitrina_guest;
