create function iam.end_session(ended_id uuid, reason text)
returns void
language sql
as $$
    select iam.act_as(s.user_id) from iam.session s where s.id = ended_id;
    update iam.session s set end_reason = reason where s.id = ended_id and s.end_reason is null;
$$;

comment on function iam.end_session is 'Ends a session, in the name of its own user.';
