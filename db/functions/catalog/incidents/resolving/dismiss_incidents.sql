create function catalog.dismiss_incidents(listed_ids bigint[], why text, outcome text default 'IGNORED')
returns void
language plpgsql
as $$
declare
    kept_note text := platform.read_note(why);
    incident_ids bigint[] := catalog.read_ids(
        jsonb_build_object('incident_ids', listed_ids), 'incident_ids', 'catalog.binding_incident'
    );
begin
    perform catalog.lock_incidents();
    update catalog.binding_incident i
    set status = case outcome when 'IGNORED' then 'DISMISSED' else 'RESOLVED' end,
        resolution = outcome, resolved_at = now(), resolved_by = catalog.current_author(), note = kept_note
    where i.id = any(incident_ids) and i.status = 'OPEN';

    -- An acknowledged name, price or description is the one to compare with from now on.
    perform catalog.acknowledge_prices(incident_ids), catalog.acknowledge_descriptions(incident_ids);
    with acknowledged as (
        update catalog.incident_restaurant x set cleared_at = now()
        where x.incident_id = any(incident_ids) and x.cleared_at is null
            and x.type in ('NAME_CHANGED', 'PRICE_JUMP')
        returning x.*
    ),
    item as (
        select b.restaurant_id, b.role, b.item_id, b.size_key,
            min(a.details ->> 'name') filter (where a.type = 'NAME_CHANGED') as name,
            min((a.details ->> 'price')::numeric / 100) filter (where a.type = 'PRICE_JUMP') as price
        from acknowledged a
        join catalog.binding_incident i on i.id = a.incident_id
        join catalog.baseline b on (b.restaurant_id, b.role, b.item_id) = (
            a.restaurant_id, case when i.product_id is null then 'MODIFIER' else 'DISH' end,
            (a.details ->> 'item_id')::uuid
        )
        where a.type = 'NAME_CHANGED' or b.size_key = platform.uuid_key((a.details ->> 'size_id')::uuid)
        group by 1, 2, 3, 4
    )
    update catalog.baseline b set name = coalesce(i.name, b.name), price = coalesce(i.price, b.price)
    from item i
    where (b.restaurant_id, b.role, b.item_id, b.size_key) = (i.restaurant_id, i.role, i.item_id, i.size_key);
    perform catalog.close_cleared_incidents(incident_ids);
end;
$$;

comment on function catalog.dismiss_incidents is
'Closes incidents by a person''s word. Their cause raises no more in the restaurants they list.';

grant execute on function catalog.dismiss_incidents to vitrina_admin;
