create view api_admin.permissions with (security_invoker) as
select
    code,
    is_for_franchisee,
    description
from iam.permission
where platform.require('staff.read')
order by code;

comment on view api_admin.permissions is 'What a role can be made of.';

grant select on api_admin.permissions to vitrina_admin;
