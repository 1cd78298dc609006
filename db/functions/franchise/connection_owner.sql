create view franchise.connection_owner with (security_invoker) as
select
    c.id as connection_id,
    c.legal_entity_id,
    e.franchisee_id,
    f.status = 'ACTIVE' as is_active
from franchise.iiko_connection as c
inner join franchise.legal_entity as e on c.legal_entity_id = e.id
inner join franchise.franchisee as f on e.franchisee_id = f.id;

comment on view franchise.connection_owner is 'Whose each connection is, and if they are in business.';

grant select on franchise.connection_owner to vitrina_staff;
