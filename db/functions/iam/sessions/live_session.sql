create view iam.live_session with (security_invoker) as
select * from iam.session
where end_reason is null and expires_at > now();

comment on view iam.live_session is 'Sessions that have neither ended nor expired.';

grant select on iam.live_session to vitrina_staff;
