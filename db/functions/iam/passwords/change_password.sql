create function iam.change_password(current_password text, new_password text)
returns jsonb
language plpgsql security definer
set search_path = ''
as $$
declare
    person iam.admin_user := iam.verify_password(platform.context('actor'), current_password);
begin
    if person.id is null then
        return platform.committed_error(422, 'INVALID_CREDENTIALS.password')
            || '{"field": "current_password"}';
    end if;
    perform iam.set_password(person.id, new_password, 'new_password');
    return '{}'::jsonb;
end;
$$;

comment on function iam.change_password is 'Changes one''s own password, given the current one.';

grant execute on function iam.change_password to vitrina_staff;
