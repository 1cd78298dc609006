create view iam.working_user as
select
    u.id,
    u.email,
    u.franchisee_id,
    case when u.franchisee_id is null then 'admin' else 'franchise' end as office
from iam.admin_user as u
left join franchise.franchisee as f on u.franchisee_id = f.id
where u.is_active and f.status is distinct from 'DISABLED';

comment on view iam.working_user is 'Those who may come in now, and by which API.';
