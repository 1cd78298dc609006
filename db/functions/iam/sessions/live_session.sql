create view iam.live_session with (security_invoker) as
select
    s.id,
    s.user_id,
    s.address,
    s.user_agent,
    s.created_at,
    s.last_used_at,
    s.expires_at
from iam.session as s
where s.end_reason is null and s.expires_at > now();

comment on view iam.live_session is 'Sessions that have neither ended nor expired.';

grant select on iam.live_session to vitrina_staff;
