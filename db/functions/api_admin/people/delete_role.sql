create function api_admin.delete_role(code text)
returns void
language sql
as $$
    select platform.require('roles.write');
    select iam.delete_role(code);
$$;

comment on function api_admin.delete_role is 'Deletes a role that is neither built in nor held.';

grant execute on function api_admin.delete_role to vitrina_admin;
