create function iam.login(wanted_office text, email text, password text)
returns jsonb
language plpgsql
as $$
declare
    person iam.admin_user := iam.verify_password(email, password);
    own_office text := (select u.office from iam.working_user u where u.id = person.id);
    session iam.session;
begin
    if person.id is null then
        return platform.committed_error(401, 'INVALID_CREDENTIALS.email_or_password');
    elsif own_office is null then
        return platform.committed_error(401, 'ACCOUNT_DISABLED.sign_in');
    elsif own_office <> wanted_office then
        return platform.committed_error(
            401, 'WRONG_OFFICE.sign_in', null, jsonb_build_object('office', own_office)
        );
    end if;

    perform iam.act_as(person.id);
    update iam.admin_user u set last_login_at = now() where u.id = person.id;
    insert into iam.session (user_id, address, user_agent, expires_at)
    values (
        person.id, platform.client_address(), left(platform.request_header('user-agent'), 300),
        now() + interval '30 days'
    )
    returning * into session;
    perform iam.limit_sessions(person.id);
    return iam.issue_tokens(session, own_office);
end;
$$;

comment on function iam.login is 'Starts a session. Without the password, nothing tells who exists.';
