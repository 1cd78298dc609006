grant usage on schema iam to vitrina_staff;

grant select (
    id, version, franchisee_id, email, full_name, password_set_at, is_active, last_login_at, created_at
)
on iam.admin_user to vitrina_staff;
create policy staff_read on iam.admin_user for select to vitrina_staff
using (
    id::text = platform.context('user_id')
    or ((select platform.may('staff.read')) and platform.is_in_scope(franchisee_id))
);

grant select on iam.admin_user_role, iam.role to vitrina_staff;
create policy staff_read on iam.admin_user_role for select to vitrina_staff
using (user_id in (select u.id from iam.admin_user as u));
create policy staff_read on iam.role for select to vitrina_staff
using (is_for_franchisee or platform.is_in_scope(null));

grant select (user_id, expires_at) on iam.link to vitrina_staff;
create policy staff_read on iam.link for select to vitrina_staff
using (user_id in (select u.id from iam.admin_user as u));

grant select, update (end_reason) on iam.session to vitrina_staff;
create policy own on iam.session to vitrina_staff using (user_id::text = platform.context('user_id'));
