create function catalog.clear_rebound_incidents(incident_ids bigint[], restaurant_ids bigint[])
returns void
language sql
as $$
    select catalog.excuse_blockers(), catalog.lock_incidents();
    update catalog.incident_restaurant x set cleared_at = now()
    where x.incident_id = any(incident_ids) and x.restaurant_id = any(restaurant_ids)
        and x.cleared_at is null;
    select catalog.close_cleared_incidents(incident_ids, 'REBOUND');
$$;

comment on function catalog.clear_rebound_incidents is
'Clears incidents at once where a rebind has mended them.';

grant execute on function catalog.clear_rebound_incidents to vitrina_admin;
