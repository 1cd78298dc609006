create view iiko_import.planned_fetch with (security_invoker) as
select
    s.id,
    s.connection_id,
    s.job,
    s.restaurant_id,
    s.trigger,
    s.due_at,
    -- A person's request is tried even while the key is being left alone.
    greatest(s.due_at, l.not_before, case
        when s.trigger <> 'MANUAL' then greatest(
            c.refused_until,
            case when not (s.job = 'STOP_LIST' and l.is_answering) then c.breaker_until end
        )
    end) as ready_at,
    case
        -- iiko refuses a whole call for one organization that the key has lost.
        when
            o.missing_since is not null or s.error_code = 'ORGANIZATION_DENIED'
            then 'alone' || s.id
        when s.job = 'TILLS' and s.error_code = 'REJECTED' then 'alone' || s.id
        when s.job = 'ORDER_TERMS' or s.job = 'MENU' and k.menu_api = 'v3' then 'alone' || s.id
        when s.job = 'MENU' then 'menu' || r.iiko_external_menu_id
        else 'all'
    end as batch,
    case when s.job in ('MENU', 'ZONES') then 10 else 50 end as batch_size,
    case
        when s.job = 'ORDER_TERMS' or s.job = 'MENU' and k.menu_api = 'v3' then s.restaurant_id
        else s.connection_id
    end as spread_key,
    case when s.trigger = 'MANUAL' then s.triggered_by end as triggered_by
from iiko_import.sync_state as s
inner join iiko_import.lane as l on (s.connection_id, s.job) = (l.connection_id, l.job)
inner join iiko_import.connection_state as c on s.connection_id = c.connection_id
inner join franchise.iiko_connection as k on s.connection_id = k.id
left join restaurant.restaurant as r on s.restaurant_id = r.id
left join iiko_import.organization as o
    on (s.connection_id, r.iiko_organization_id) = (o.connection_id, o.id)
inner join franchise.connection_owner as owner on s.connection_id = owner.connection_id
where owner.is_active and (s.restaurant_id is null or r.status = 'ACTIVE');

comment on view iiko_import.planned_fetch is
'What there is to fetch, from when, and what can be fetched in one call with it.';

grant select on iiko_import.planned_fetch to vitrina_staff;
