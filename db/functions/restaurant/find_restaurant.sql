create function restaurant.find_restaurant(typed_slug text)
returns restaurant.restaurant
language plpgsql stable
as $$
declare
    found_restaurant restaurant.restaurant;
begin
    select * into found_restaurant from restaurant.restaurant r
    where r.slug = lower(btrim(typed_slug));
    if not found then
        raise sqlstate 'PT404' using message = 'UNKNOWN_RESTAURANT',
            detail = format('There is no restaurant "%s".', typed_slug),
            hint = '`vitrina status` lists their slugs.';
    end if;
    return found_restaurant;
end;
$$;

comment on function restaurant.find_restaurant is 'A restaurant by its slug, in any letter case.';
