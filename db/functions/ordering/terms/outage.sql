create view ordering.outage with (security_invoker) as
select
    r.id as restaurant_id,
    case
        when w.since is not null then 'WORKER_DOWN'
        when c.is_iiko_down then 'IIKO_DOWN'
        when t.is_asleep then 'TILL_ASLEEP'
        else 'TILL_OFFLINE'
    end as reason,
    coalesce(w.since, case when c.is_iiko_down then c.failing_since end, t.silent_since) as since
from restaurant.restaurant as r
inner join ordering.restaurant_setting as s on r.id = s.restaurant_id
inner join franchise.connection_owner as o on r.iiko_connection_id = o.connection_id
inner join iiko_import.connection_state as c on r.iiko_connection_id = c.connection_id
left join iiko_import.silent_till as t on r.id = t.restaurant_id
left join platform.worker_outage as w on true
-- A till that is off outside the hours is no news. They are costly to read, so that comes last.
where case
    when
        (w.since is not null or c.is_iiko_down or t.silent_since is not null)
        and s.is_enabled and r.status = 'ACTIVE' and o.is_active and s.paused_until > now() is not true
        then catalog.open_times(s.hours, r.timezone) @> now()
end;

comment on view ordering.outage is 'The restaurants that would take orders now, if one could get through.';

grant select on ordering.outage to vitrina_staff;
