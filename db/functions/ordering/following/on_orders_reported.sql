create function ordering.on_orders_reported(event jsonb)
returns void
language plpgsql
as $$
declare
    place_id bigint := (event ->> 'restaurant_id')::bigint;
    troubled bigint[];
begin
    perform ordering.lock_orders(place_id);
    perform ordering.record_reports(
        place_id, jsonb_path_query_array(event, '$.orders[*] ? (@.creationStatus == "Success")')
    );

    -- An error may be about a repeated send, or be late. So it only hastens asking.
    with hastened as (
        update ordering.dispatch d set correlation_id = null
        from ordering."order" o, jsonb_path_query(event, '$.orders[*] ? (@.creationStatus == "Error").id') id
        where o.id = d.order_id and o.restaurant_id = place_id
            and o.iiko_order_id = iiko_import.json_uuid(id.id)
        returning d.order_id
    )
    select array_agg(h.order_id) into troubled from hastened h;
    perform ordering.queue_dispatch(id, now()) from unnest(troubled) id;
end;
$$;

comment on function ordering.on_orders_reported is 'Takes a webhook''s news of orders.';
