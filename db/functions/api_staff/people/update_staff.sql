create function update_staff(
    user_id bigint, changes iam.staff_fields_json, version integer default null
)
returns void
language sql
as $$
    select platform.require('staff.write');
    select platform.guard_version('iam.admin_user', jsonb_build_object('id', user_id), version);
    select iam.update_staff(user_id, changes);
$$;

comment on function update_staff is 'Renames, deactivates or reactivates a person, or sets their roles.';

grant execute on function update_staff to vitrina_staff;
