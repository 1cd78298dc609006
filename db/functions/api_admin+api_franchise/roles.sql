create view roles with (security_invoker) as
select
    r.code,
    r.name,
    r.is_for_franchisee,
    r.permissions is null as is_built_in,
    array(
        select p.permission from iam.role_permission as p
        where p.role_code = r.code
        order by p.permission
    ) as permissions
from iam.role as r
where platform.require('staff.read')
order by r.code;

comment on view roles is 'Roles, each a set of permissions.';

grant select on roles to vitrina_staff;
