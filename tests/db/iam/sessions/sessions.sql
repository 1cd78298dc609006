\ir ../../support.psql

select iam.create_admin('olga@example.com', 'her password');
select iam.create_admin('ivan@example.com', 'his password');
select set_config('app.settings.jwt_secret', repeat('s', 32), true);

create function t.add_session(email text, idle interval) returns uuid language sql as $$
    insert into iam.session (user_id, last_used_at, expires_at)
    select u.id, now() - idle, now() + interval '1 day' from iam.admin_user u where u.email = $1
    returning id;
$$;

create function t.refresh(session_id uuid, used integer) returns text language sql as $$
    insert into platform.refresh_token (token_hash, session_id, expires_at, is_used)
    select platform.hash_token(gen_random_uuid()::text), $1, now(), true from generate_series(1, used);
    select set_config('request.cookies', jsonb_build_object(
        'vitrina_refresh', platform.next_refresh_token($1, now() + interval '1 day')
    )::text, true);
    select coalesce(iam.refresh_session('admin') ->> 'code', 'refreshed');
$$;

select t.add_session('ivan@example.com', '1 year') as his \gset
select t.add_session('olga@example.com', '1 day') as oldest \gset
select count(t.add_session('olga@example.com', '1 hour')) from generate_series(1, 99);
select count(platform.next_refresh_token(id, expires_at)) from iam.session;
select iam.login('admin', 'olga@example.com', 'her password') is not null;
select results_eq(
    'select id, end_reason from iam.session where end_reason is not null',
    format($$values (%L::uuid, 'TOO_MANY_SESSIONS')$$, :'oldest'),
    'a person''s 101st session ends the one that they used longest ago, and nobody else''s'
);
select set_eq(
    'select session_id from platform.refresh_token', 'select id from iam.live_session',
    'and only live sessions keep their tokens'
);

select is(t.refresh(:'his', 998), 'refreshed', 'a new session may refresh a thousand times');
select is(t.refresh(:'his', 0), 'SESSION_ENDED', 'but no more');
select is(end_reason, 'TOO_MANY_REFRESHES', 'and is then over') from iam.session
where id = :'his';

select t.add_session('ivan@example.com', '0 days') as aged \gset
update iam.session set created_at = now() - interval '10 days'
where id = :'aged';
select is(t.refresh(:'aged', 3000), 'refreshed', 'an older one may refresh every five minutes besides');

select finish();
rollback;
