create function iam.assign_roles(person iam.admin_user, typed_roles text[])
returns void
language plpgsql
as $$
declare
    codes text[] := array(select distinct upper(btrim(code)) from unnest(typed_roles) code);
    allowed text[] := array(
        select r.code from iam.role r
        where r.is_for_franchisee = (person.franchisee_id is not null) order by 1
    );
begin
    if cardinality(codes) = 0 or not codes <@ allowed then
        perform platform.invalid(
            'roles', 'INVALID_VALUE.roles', jsonb_build_object('roles', array_to_string(allowed, ', '))
        );
    end if;
    perform iam.require_permissions(array(
        select distinct p.permission from iam.role_permission p where p.role_code = any(codes)
    ));
    insert into iam.admin_user_role (user_id, role_code) select person.id, unnest(codes)
    on conflict do nothing;
    delete from iam.admin_user_role r where r.user_id = person.id and r.role_code <> all(codes);
end;
$$;

comment on function iam.assign_roles is 'Gives a person exactly these roles of their own office.';
