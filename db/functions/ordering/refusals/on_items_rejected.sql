create function ordering.on_items_rejected(event jsonb)
returns void
language plpgsql
as $$
declare
    place jsonb := event - '{dish_ids,modifier_ids}'::text[];
begin
    perform iiko_import.record_item_rejection(e.restaurant_id, e.dish_ids, e.modifier_ids)
    from jsonb_to_record(event) e (restaurant_id bigint, dish_ids bigint[], modifier_ids uuid[]);
    perform platform.publish('prices_outdated', place, 'urgent_events');
    perform platform.publish('review_due', place);
end;
$$;

comment on function ordering.on_items_rejected is
'Has what iiko rejected checked against a fresh menu, and raises its incident.';
