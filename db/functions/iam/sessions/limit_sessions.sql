create function iam.limit_sessions(person_id bigint)
returns void
language sql
as $$
    update iam.session s set end_reason = 'TOO_MANY_SESSIONS'
    where s.id in (
        select l.id from iam.live_session l where l.user_id = person_id
        order by l.last_used_at desc offset 100
    );
    -- A refresh locks its token before its session, so waiting for one here could deadlock.
    delete from platform.refresh_token d where d.token_hash in (
        select t.token_hash from iam.session s join platform.refresh_token t on t.session_id = s.id
        where s.user_id = person_id and s.end_reason is not null
        for update of t skip locked
    );
$$;

comment on function iam.limit_sessions is
'Keeps the 100 sessions that a person used last, and forgets the refresh tokens of ended ones.';
