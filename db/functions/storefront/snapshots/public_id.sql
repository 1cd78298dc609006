create function storefront.public_id(typed_slug text)
returns bigint
language plpgsql stable
as $$
declare
    found_id bigint := (
        select r.id from restaurant.known_slug k join restaurant.public_restaurant r on r.id = k.restaurant_id
        where k.slug = lower(btrim(typed_slug))
    );
begin
    if coalesce(typed_slug, '') = '' then
        raise sqlstate 'PT400' using message = 'RESTAURANT_REQUIRED restaurant',
            detail = 'Add ?restaurant=SLUG.', hint = 'GET /api/v1/restaurants lists them.';
    elsif found_id is null then
        raise sqlstate 'PT404' using message = 'UNKNOWN_RESTAURANT',
            detail = 'No open restaurant has this slug.', hint = 'GET /api/v1/restaurants lists them.';
    end if;
    return found_id;
end;
$$;

comment on function storefront.public_id is
'The open restaurant that a request names, by its slug or a former one.';
