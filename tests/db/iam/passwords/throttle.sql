\ir ../../support.psql

select iam.create_admin('olga@example.com', 'her password');

create function t.fail(times integer, email text, address inet) returns void language sql as $$
    insert into iam.login_failure (email_hash, address)
    select platform.hash_token(email), address from generate_series(1, times);
$$;

create function t.signs_in(address text) returns boolean language plpgsql as $$
begin
    perform set_config('request.headers', jsonb_build_object('x-real-ip', address)::text, true);
    return (iam.verify_password('Olga@example.com', 'her password')).id is not null;
exception when sqlstate 'PT429' then
    return false;
end;
$$;

select t.fail(4, 'olga@example.com', '192.0.2.1');
select ok(t.signs_in('192.0.2.1'), 'four slips are forgiven');
select is_empty('select from iam.login_failure', 'and signing in forgets them');

select t.fail(100, 'others@example.com', '192.0.2.2');
select ok(not t.signs_in('192.0.2.2'), 'an address that fails a hundred times is stopped for every account');

select t.fail(50, 'olga@example.com', '192.0.2.3');
select ok(not t.signs_in('192.0.2.4'), 'an account guessed at fifty times is stopped for every address');
select iam.reset_password('olga@example.com', 'her password');
select ok(t.signs_in('192.0.2.4'), 'until its password is reset');

update iam.login_failure set failed_at = failed_at - interval '15 minutes';
select ok(t.signs_in('192.0.2.2'), 'a failure counts for fifteen minutes');

select finish();
rollback;
