create view iam.role_permission with (security_invoker) as
select
    r.code as role_code,
    p.code as permission
from iam.role as r
inner join iam.permission as p
    on coalesce(p.code = any(r.permissions), r.code = 'ADMIN' or r.code = any(p.built_in_roles))
where p.is_for_franchisee or not r.is_for_franchisee;

comment on view iam.role_permission is 'What each role may do.';

grant select on iam.role_permission to vitrina_staff;
