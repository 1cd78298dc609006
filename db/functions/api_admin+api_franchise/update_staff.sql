create function update_staff(user_id bigint, changes iam.staff_fields_json)
returns void
language sql
as $$
    select platform.require('staff.write');
    select iam.update_staff(user_id, changes);
$$;

comment on function update_staff is 'Renames, deactivates or reactivates a person, or sets their roles.';

grant execute on function update_staff to vitrina_staff;
