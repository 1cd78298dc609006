create function iiko_import.on_franchisee_changed(event jsonb)
returns void
language sql
as $$
    select iiko_import.schedule_lane(l.connection_id, l.job)
    from iiko_import.lane l join franchise.connection_owner o on o.connection_id = l.connection_id
    where o.franchisee_id = (event ->> 'franchisee_id')::bigint
    order by l.connection_id;
$$;

comment on function iiko_import.on_franchisee_changed is 'Catches up at once with one enabled again.';
