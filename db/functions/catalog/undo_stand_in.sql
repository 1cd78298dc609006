create function catalog.undo_stand_in(of_incident bigint)
returns void
language plpgsql
as $$
declare
    restaurant_ids bigint[];
begin
    perform catalog.lock_incidents();
    with undone as (
        update catalog.incident_restaurant x set details = x.details - 'stand_in'
        from catalog.incident_restaurant was
        where x.incident_id = of_incident and x.cleared_at is null and x.details ? 'stand_in'
            and (was.incident_id, was.restaurant_id) = (x.incident_id, x.restaurant_id)
        returning x.restaurant_id, was.details -> 'stand_in' as stand_in
    ),
    declined as (
        insert into catalog.declined_successor (variant_id, option_id, iiko_item_id, iiko_size_id)
        select i.variant_id, i.option_id, coalesce(s.dish_id, s.modifier_id), s.size_id
        from catalog.binding_incident i, undone u,
            jsonb_to_record(u.stand_in) s (dish_id uuid, size_id uuid, modifier_id uuid)
        where i.id = of_incident and num_nonnulls(i.variant_id, i.option_id) = 1
        on conflict do nothing
    )
    select array_agg(u.restaurant_id) into restaurant_ids from undone u;
    if restaurant_ids is null then
        raise sqlstate 'PT409' using message = 'NO_STAND_IN', detail = 'Nothing stands in for this any more.';
    end if;
    perform platform.publish(topic, jsonb_build_object('restaurant_id', id))
    from unnest(restaurant_ids) id, unnest('{snapshot_outdated,review_due}'::text[]) topic;
end;
$$;

comment on function catalog.undo_stand_in is
'Stops an incident''s successors from standing in for its variant or option, anywhere and for good.';
