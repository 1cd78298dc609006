create view sessions with (security_invoker) as
select
    id,
    address,
    user_agent,
    created_at,
    last_used_at,
    expires_at,
    id::text = platform.context('session_id') as is_current
from iam.live_session
order by created_at desc, id asc;

comment on view sessions is 'Where the caller is signed in.';

grant select on sessions to vitrina_staff;
