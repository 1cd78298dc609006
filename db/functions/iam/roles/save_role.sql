create function iam.save_role(typed_code text, typed_name text, wanted text[], for_franchisee boolean)
returns void
language plpgsql security definer
set search_path = ''
as $$
declare
    existing iam.role := iam.lock_custom_role(typed_code);
    is_franchisees boolean := coalesce(existing.is_for_franchisee, for_franchisee, false);
begin
    if upper(btrim(typed_code)) ~ '^[A-Z][A-Z0-9_]{0,39}$' is not true then
        perform platform.invalid('code', 'INVALID_VALUE.role_code');
    elsif length(btrim(typed_name)) between 1 and 200 is not true then
        perform platform.invalid('name', 'INVALID_VALUE.role_name');
    elsif is_franchisees <> for_franchisee then
        perform platform.invalid('is_for_franchisee', 'INVALID_VALUE.role_office');
    elsif wanted is null then
        perform platform.invalid('permissions', 'INVALID_VALUE.empty');
    end if;
    perform platform.invalid('permissions', case
        when p.code is null then 'INVALID_VALUE.no_permission' else 'INVALID_VALUE.head_office_permission'
    end, jsonb_build_object('permission', asked))
    from unnest(wanted) asked left join iam.permission p on p.code = asked
    where p.code is null or (is_franchisees and not p.is_for_franchisee);
    perform iam.require_permissions(wanted);

    insert into iam.role (code, name, is_for_franchisee, permissions)
    values (
        upper(btrim(typed_code)), btrim(typed_name), is_franchisees,
        array(select distinct unnest(wanted) order by 1)
    )
    on conflict (code) do update set (name, permissions) = (excluded.name, excluded.permissions);
exception when unique_violation then
    -- People give roles by name, so no two share one.
    perform platform.refuse(
        409, 'ROLE_NAME_TAKEN.by_another', 'name', jsonb_build_object('name', btrim(typed_name))
    );
end;
$$;

comment on function iam.save_role is 'Defines a role, or redefines one that is not built in.';

grant execute on function iam.save_role to vitrina_admin;
