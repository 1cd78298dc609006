create view me with (security_invoker) as
select
    u.id,
    u.email,
    u.full_name,
    u.franchisee_id,
    f.name as franchisee,
    iam.roles_of(u.id) as roles,
    platform.context('permissions')::text[] as permissions,
    platform.setting_value('site_url') as site_url
from iam.admin_user as u
left join franchise.franchisee as f on u.franchisee_id = f.id
where u.id::text = platform.context('user_id');

comment on view me is 'One row: who is signed in, what they may do, and where the site is.';

grant select on me to vitrina_staff;
