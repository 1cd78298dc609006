create function iiko_import.activate_restaurant(
    restaurant_id bigint, menu text default null, terminal text default null
)
returns restaurant.restaurant
language plpgsql
as $$
declare
    target restaurant.restaurant := (select r from restaurant.restaurant r where r.id = restaurant_id);
    menu_id text;
    terminal_id uuid;
begin
    perform iiko_import.lock_schedule(target.iiko_connection_id);
    select iiko_import.choose('menu', menu, target.iiko_external_menu_id, jsonb_object_agg(m.id, m.name))
    into menu_id from iiko_import.external_menu m
    where m.connection_id = target.iiko_connection_id and m.missing_since is null;

    select iiko_import.choose(
        'terminal group', terminal, target.iiko_terminal_group_id::text, jsonb_object_agg(t.id, t.name)
    )::uuid
    into terminal_id from iiko_import.terminal_group t
    where (t.connection_id, t.organization_id)
        = (target.iiko_connection_id, target.iiko_organization_id) and t.missing_since is null;

    update restaurant.restaurant r
    set status = 'ACTIVE', iiko_external_menu_id = menu_id, iiko_terminal_group_id = terminal_id,
        timezone = coalesce(r.timezone, (
            select iiko_import.zone_name(t.utc_offset) from iiko_import.terminal_group t
            where (t.connection_id, t.organization_id, t.id)
                = (r.iiko_connection_id, r.iiko_organization_id, terminal_id)
        ))
    where r.id = target.id
    returning * into target;

    perform iiko_import.request_job(target.iiko_connection_id, job, 'SCHEDULE', array[target.id])
    from unnest('{MENU,STOP_LIST}'::text[]) job;
    return target;
end;
$$;

comment on function iiko_import.activate_restaurant is
'Chooses a restaurant''s menu and terminal group from what iiko lists, and starts importing.';
