create view staff with (security_invoker) as
select
    u.id,
    u.version,
    u.email,
    u.full_name,
    u.franchisee_id,
    f.name as franchisee,
    iam.roles_of(u.id) as roles,
    u.is_active,
    u.password_set_at is not null as has_password,
    l.expires_at as link_expires_at,
    u.last_login_at,
    u.created_at,
    case
        when not u.is_active then 'DEACTIVATED'
        when f.status = 'DISABLED' then 'FRANCHISEE_DISABLED'
        when u.password_set_at is not null then 'ACTIVE'
        when l.expires_at is not null then 'INVITED'
        else 'INVITATION_EXPIRED'
    end as status,
    platform.may('staff.write') and not exists (
        select from iam.admin_user_role as r
        inner join iam.role_permission as p on r.role_code = p.role_code
        where r.user_id = u.id and not platform.may(p.permission)
    ) as is_editable
from iam.admin_user as u
left join franchise.franchisee as f on u.franchisee_id = f.id
left join iam.link as l on u.id = l.user_id and iam.has_live_link(l.user_id)
where platform.require('staff.read')
order by u.id;

comment on view staff is 'People, with their roles and any invitation or reset that still works.';

grant select on staff to vitrina_staff;
