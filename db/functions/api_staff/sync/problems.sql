create view problems with (security_invoker) as
select
    p.*,
    (select restaurant.titles()) ->> p.restaurant_id::text as restaurant,
    e.id as legal_entity_id,
    e.name as legal_entity,
    e.franchisee_id,
    s.last_success_at,
    case when p.code = 'SUSPICIOUS_SHRINK' then h.import_run_id end as held_run_id
from (
    select
        connection_id,
        null::bigint as restaurant_id,
        job,
        code,
        message
    from iiko_import.connection_problem
    union all
    select
        r.iiko_connection_id,
        x.*
    from iiko_import.restaurant_problem as x
    inner join restaurant.restaurant as r on x.restaurant_id = r.id
    union all
    select
        r.iiko_connection_id,
        r.id,
        null as job,
        x.code,
        x.message
    from ordering.problem as x
    inner join restaurant.restaurant as r on x.restaurant_id = r.id
) as p
inner join franchise.iiko_connection as k on p.connection_id = k.id
inner join franchise.legal_entity as e on k.legal_entity_id = e.id
left join iiko_import.sync_state as s
    on
        p.connection_id = s.connection_id and p.job = s.job
        and coalesce(p.restaurant_id, 0) = coalesce(s.restaurant_id, 0)
left join iiko_import.held_reply as h on p.restaurant_id = h.restaurant_id
where platform.require('restaurant.read')
order by p.connection_id, p.restaurant_id, p.code;

comment on view problems is 'What is wrong now with a connection, or with one of its restaurants.';

grant select on problems to vitrina_staff;
