create function api_admin.save_role(
    code text, name text, permissions text[], is_for_franchisee boolean default null,
    version integer default null
)
returns void
language plpgsql
as $$
begin
    perform platform.require('roles.write');
    if not platform.is_repeat(row(code, name, permissions, is_for_franchisee, version)) then
        perform platform.guard_version('iam.role', jsonb_build_object('code', upper(btrim(code))), version);
        perform iam.save_role(code, name, permissions, is_for_franchisee);
    end if;
end;
$$;

comment on function api_admin.save_role is 'Defines a role, or redefines one that is not built in.';

grant execute on function api_admin.save_role to vitrina_admin;
