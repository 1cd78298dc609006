create function iiko_import.set_terminal_group(restaurant_id bigint, terminal text)
returns void
language plpgsql security definer
set search_path = ''
as $$
declare
    target restaurant.restaurant := iiko_import.lock_restaurant(restaurant_id);
    chosen uuid;
    offsets jsonb;
begin
    select iiko_import.resolve_choice(
            'terminal group', terminal, target.iiko_terminal_group_id::text, jsonb_object_agg(t.id, t.name)
        )::uuid,
        jsonb_object_agg(t.id, restaurant.zone_name(t.utc_offset))
    into chosen, offsets
    from iiko_import.terminal_group t
    where (t.connection_id, t.organization_id) = (target.iiko_connection_id, target.iiko_organization_id)
        and t.missing_since is null;

    update restaurant.restaurant r
    set iiko_terminal_group_id = chosen, timezone = coalesce(
        nullif(r.timezone, offsets ->> r.iiko_terminal_group_id::text), offsets ->> chosen::text, r.timezone
    )
    where r.id = target.id;
    perform iiko_import.request_job(target.iiko_connection_id, job, 'SCHEDULE', array[target.id])
    from unnest('{STOP_LIST,TILLS}'::text[]) job;
    perform iiko_import.plan_till_waking(target.iiko_connection_id);
end;
$$;

comment on function iiko_import.set_terminal_group is
'Gives a restaurant one of its terminal groups, and that group''s time zone unless a person set another.';

grant execute on function iiko_import.set_terminal_group to vitrina_staff;
