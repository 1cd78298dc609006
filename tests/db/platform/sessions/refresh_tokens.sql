\ir ../../support.psql
\ir ../../customer/guests.psql

select set_config('app.settings.jwt_secret', repeat('s', 32), true);
select iam.create_admin('olga@example.com', 'her password');

create table t.holder (who text);
insert into t.holder values ('guest'), ('staff');

-- The first refresh token of a new session.
create function t.sign_in(who text) returns text language plpgsql as $$
declare
    started uuid;
begin
    if who = 'guest' then
        perform t.guest();
        started := customer.session_id();
    else
        insert into iam.session (user_id, expires_at) select id, now() + '1 day' from iam.admin_user
        returning id into started;
    end if;
    return platform.next_refresh_token(started, now() + '1 day');
end;
$$;

-- The next cookie, or the error's code.
create function t.refresh(who text, token text) returns text language sql as $$
    select set_config('request.cookies', jsonb_build_object('vitrina_refresh', token)::text, true);
    select set_config('response.headers', '[]', true);
    select coalesce(
        case who when 'guest' then customer.refresh_session(null)
            else iam.refresh_session('admin') end ->> 'code',
        substring(current_setting('response.headers') from 'vitrina_refresh=([^;]+)')
    );
$$;

create function t.wait(gap interval) returns void language sql
as $$ update platform.refresh_token set issued_at = issued_at - gap $$;

create function t.check_grace(who text) returns setof text language plpgsql as $$
declare
    first text := t.sign_in(who);
    second text := t.refresh(who, first);
    third text;
begin
    return next matches(second, '^[\w-]{43}$', who || ': a token is traded for another');
    perform t.wait('40 seconds');
    return next is(t.refresh(who, first), second, who || ': a lost reply is given again');
    perform t.wait('40 seconds');
    return next is(t.refresh(who, first), 'SESSION_ENDED', who || ': repeats do not stretch the minute');
    return next is(t.refresh(who, second), 'SESSION_ENDED', who || ': a late one ends the session');

    first := t.sign_in(who);
    third := t.refresh(who, t.refresh(who, first));
    return next is(t.refresh(who, first), 'SESSION_ENDED', who || ': a reply that was used was not lost');
    return next is(t.refresh(who, third), 'SESSION_ENDED', who || ': so that ends the session too');

    first := t.sign_in(who);
    perform t.refresh(who, first);
    second := t.refresh(who, first);
    third := t.refresh(who, second);
    return next matches(third, '^[\w-]{43}$', who || ': the session goes on after a repeat');
    perform t.wait('15 minutes');
    return next is(
        array[t.refresh(who, second), t.refresh(who, third)], '{SESSION_ENDED,SESSION_ENDED}',
        who || ': a copy that was used within the minute shows when its other holder refreshes'
    );
end;
$$;

select t.check_grace(who) from t.holder;

select finish();
rollback;
