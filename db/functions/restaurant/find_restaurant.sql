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
        raise sqlstate 'PT404' using message = 'UNKNOWN_RESTAURANT',
            detail = format('There is no restaurant "%s".', typed_slug),
            hint = '`vitrina status` lists their slugs.';
    end if;
    return found_restaurant;
end;
$$;

comment on function restaurant.find_restaurant is
'A restaurant by its slug or a former one, in any letter case.';
