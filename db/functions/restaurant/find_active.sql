create function restaurant.find_active(typed_slug text)
returns restaurant.restaurant
language plpgsql stable
as $$
declare
    found_restaurant restaurant.restaurant := restaurant.find_restaurant(typed_slug);
begin
    if found_restaurant.status <> 'ACTIVE' then
        raise sqlstate 'PT409' using message = 'NOT_ACTIVE',
            detail = format('%s is %s, not ACTIVE.', found_restaurant.slug, found_restaurant.status),
            hint = format('Run `vitrina activate %s` first.', found_restaurant.slug);
    end if;
    return found_restaurant;
end;
$$;

comment on function restaurant.find_active is 'A restaurant by its slug, if it is active.';
