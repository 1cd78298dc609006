create function iam.verify_password(typed_email text, password text)
returns iam.admin_user
language plpgsql
as $$
declare
    email_key bytea := platform.hash_token(coalesce(platform.clean_email(typed_email), ''));
    caller inet := platform.client_address();
    person iam.admin_user;
begin
    -- Guesses sent together are counted one after another.
    perform pg_advisory_xact_lock(hashtextextended('login ' || email_key::text, 0));
    if (
        select count(*) filter (where f.email_hash = email_key and f.address = caller) >= 5
            or count(*) filter (where f.email_hash = email_key) >= 50
            or count(*) filter (where f.address = caller) >= 100
        from iam.login_failure f
        where (f.email_hash = email_key or f.address = caller)
            and f.failed_at > now() - interval '15 minutes'
    ) then
        perform platform.refuse(429, 'TOO_MANY_ATTEMPTS.passwords');
    end if;

    select * into person from iam.admin_user u where u.email = platform.clean_email(typed_email);
    -- An unknown address costs a hash too, so that timing tells nothing.
    if extensions.crypt(iam.bcrypt_input(password), coalesce(person.password_hash, iam.new_salt()))
        is not distinct from coalesce(person.password_hash, '') then
        delete from iam.login_failure f where f.email_hash = email_key and f.address = caller;
        return person;
    end if;
    insert into iam.login_failure (email_hash, address) values (email_key, caller);
    return null;
end;
$$;

comment on function iam.verify_password is
'The person with this address and password, or null, with the failure counted. Throttled.';
