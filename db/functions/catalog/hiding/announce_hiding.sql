create function catalog.announce_hiding()
returns trigger
language plpgsql
as $$
begin
    perform platform.publish('hiding_changed', jsonb_build_object(
        'restaurant_id', coalesce(new.restaurant_id, old.restaurant_id)
    ), 'urgent_events');
    return null;
end;
$$;

comment on function catalog.announce_hiding is '"Stop selling here now" is as urgent as a stop.';

create trigger announce_hiding after insert or update or delete on catalog.product_visibility
for each row execute function catalog.announce_hiding();
