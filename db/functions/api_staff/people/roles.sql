create view roles with (security_invoker) as
select
    r.code,
    r.version,
    r.name,
    r.is_for_franchisee,
    r.permissions is null as is_built_in,
    array(
        select p.permission from iam.role_permission as p
        where p.role_code = r.code
        order by p.permission
    ) as permissions,
    (
        select count(*) from iam.admin_user_role as h
        where h.role_code = r.code
    ) as holders,
    not exists (
        select from iam.role_permission as p
        where p.role_code = r.code and not platform.may(p.permission)
    ) as is_grantable
from iam.role as r
where platform.require('staff.read')
order by r.code;

comment on view roles is
'Roles, each a set of permissions. The caller can grant those that exceed none of theirs. The built-in '
'ones are ADMIN, CONTENT_MANAGER, VIEWER, FRANCHISE_OWNER and FRANCHISE_MANAGER.';

grant select on roles to vitrina_staff;
