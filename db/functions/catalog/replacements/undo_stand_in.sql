create function catalog.undo_stand_in(of_incident bigint)
returns void
language plpgsql
as $$
begin
    perform catalog.lock_incidents();
    insert into catalog.declined_successor (variant_id, option_id, iiko_item_id, iiko_size_id)
    select i.variant_id, i.option_id, coalesce(s.dish_id, s.modifier_id), s.size_id
    from catalog.binding_incident i
    join catalog.incident_restaurant x on x.incident_id = i.id and x.cleared_at is null
    cross join jsonb_to_record(x.details -> 'stand_in') s (dish_id uuid, size_id uuid, modifier_id uuid)
    where i.id = of_incident and x.details ? 'stand_in' and num_nonnulls(i.variant_id, i.option_id) = 1
    on conflict do nothing;

    update catalog.incident_restaurant x set details = x.details - 'stand_in'
    where x.incident_id = of_incident and x.cleared_at is null and x.details ? 'stand_in';
    if not found then
        perform platform.refuse(409, 'NO_STAND_IN.any_more');
    end if;

    -- After a dismissal, other restaurants have the same cause in another incident.
    perform platform.publish(topic, jsonb_build_object('restaurant_id', x.restaurant_id))
    from catalog.binding_incident i
    join catalog.binding_incident same on same.cause = i.cause
    join catalog.incident_restaurant x on x.incident_id = same.id and x.cleared_at is null
    cross join unnest('{snapshot_outdated,review_due}'::text[]) topic
    where i.id = of_incident;
end;
$$;

comment on function catalog.undo_stand_in is
'Stops an incident''s successors from standing in for its variant or option, anywhere and for good.';

grant execute on function catalog.undo_stand_in to vitrina_admin;
