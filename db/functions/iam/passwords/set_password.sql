create function iam.set_password(person_id bigint, password text, field text default 'password')
returns void
language plpgsql
as $$
begin
    if length(password) between 8 and 256 is not true then
        perform platform.invalid(field, 'WEAK_PASSWORD.length');
    end if;
    update iam.admin_user u
    set password_hash = extensions.crypt(iam.bcrypt_input(password), iam.new_salt()),
        password_set_at = now()
    where u.id = person_id;

    delete from iam.link l where l.user_id = person_id;
    delete from iam.login_failure f
    where f.email_hash = (select platform.hash_token(u.email) from iam.admin_user u where u.id = person_id);
    update iam.session s set end_reason = 'PASSWORD_CHANGED'
    where s.user_id = person_id and s.end_reason is null
        and s.id::text is distinct from platform.context('session_id');
end;
$$;

comment on function iam.set_password is 'Sets a password, and ends the person''s other sessions.';
