create function api_admin.save_role(
    code text, name text, permissions text[], is_for_franchisee boolean default null
)
returns void
language sql
as $$
    select platform.require('roles.write');
    select iam.save_role(code, name, permissions, is_for_franchisee);
$$;

comment on function api_admin.save_role is 'Defines a role, or redefines one that is not built in.';

grant execute on function api_admin.save_role to vitrina_admin;
