create function iam.lock_managed_user(person_id bigint)
returns iam.admin_user
language plpgsql
as $$
declare
    person iam.admin_user;
begin
    select * into person from iam.admin_user u
    where u.id = person_id and platform.is_in_scope(u.franchisee_id) for no key update;
    if not found then
        perform platform.refuse_absent(404, 'iam.admin_user', person_id);
    end if;
    perform iam.require_permissions(iam.permissions_of(person.id));
    return person;
end;
$$;

comment on function iam.lock_managed_user is 'Locks a colleague who holds nothing that the caller does not.';
