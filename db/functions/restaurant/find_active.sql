create function restaurant.find_active(typed_slug text)
returns restaurant.restaurant
language plpgsql stable
as $$
declare
    found_restaurant restaurant.restaurant := restaurant.find_restaurant(typed_slug);
begin
    if found_restaurant.status <> 'ACTIVE' then
        perform platform.refuse(409, 'NOT_ACTIVE.status', null, jsonb_build_object(
            'slug', found_restaurant.slug, 'status', found_restaurant.status
        ));
    end if;
    return found_restaurant;
end;
$$;

comment on function restaurant.find_active is 'A restaurant by its slug, if it is active.';
