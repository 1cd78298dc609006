create function iam.update_staff(person_id bigint, changes jsonb)
returns void
language plpgsql security definer
set search_path = ''
as $$
declare
    person iam.admin_user := iam.lock_managed_user(person_id);
    fields jsonb := platform.check_fields('iam.staff_fields', changes);
begin
    perform platform.write_row('iam.admin_user', person.id, fields - 'roles');
    if fields ? 'roles' then
        perform iam.assign_roles(person, (jsonb_populate_record(null::iam.staff_fields, fields)).roles);
    end if;
    if exists (select from iam.admin_user u where u.id = person.id and not u.is_active) then
        update iam.session s set end_reason = 'DEACTIVATED'
        where s.user_id = person.id and s.end_reason is null;
        delete from iam.link l where l.user_id = person.id;
    end if;
end;
$$;

comment on function iam.update_staff is 'Renames, deactivates or reactivates a person, or sets roles.';

grant execute on function iam.update_staff to vitrina_staff;
