create view franchisees with (security_invoker) as
select
    id,
    name,
    status,
    created_at
from franchise.franchisee
where platform.require('franchise.read')
order by id;

comment on view franchisees is 'Franchisees. A franchisee sees only itself.';

grant select on franchisees to vitrina_staff;
