create function restaurant.find_restaurant(typed_slug text)
returns restaurant.restaurant
language plpgsql stable
as $$
declare
    found_restaurant restaurant.restaurant;
begin
    select r.* into found_restaurant
    from restaurant.known_slug k join restaurant.restaurant r on r.id = k.restaurant_id
    where k.slug = lower(btrim(typed_slug));
    if not found then
        perform platform.refuse(404, 'UNKNOWN_RESTAURANT.slug', null, jsonb_build_object('slug', typed_slug));
    end if;
    return found_restaurant;
end;
$$;

comment on function restaurant.find_restaurant is
'A restaurant by its slug or a former one, in any letter case.';
