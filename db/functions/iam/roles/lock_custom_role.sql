create function iam.lock_custom_role(typed_code text)
returns iam.role
language plpgsql
as $$
declare
    found_role iam.role;
begin
    select * into found_role from iam.role r where r.code = upper(btrim(typed_code)) for update;
    if found and found_role.permissions is null then
        perform platform.refuse(409, 'BUILT_IN_ROLE.unchangeable', 'code');
    end if;
    perform iam.require_permissions(found_role.permissions);
    return found_role;
end;
$$;

comment on function iam.lock_custom_role is 'Locks a role that the caller may change. Null if it is new.';
