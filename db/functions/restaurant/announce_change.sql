create function restaurant.announce_change()
returns trigger
language plpgsql
as $$
begin
    perform platform.publish('restaurant_changed', jsonb_build_object('restaurant_id', new.id));
    return null;
end;
$$;

comment on function restaurant.announce_change is 'Publishes restaurant_changed.';

create trigger announce_change after update on restaurant.restaurant
for each row execute function restaurant.announce_change();
