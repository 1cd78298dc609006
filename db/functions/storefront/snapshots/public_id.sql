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
        perform platform.refuse(400, 'RESTAURANT_REQUIRED.in_query', 'restaurant');
    elsif found_id is null then
        perform platform.refuse(404, 'UNKNOWN_RESTAURANT.not_open');
    end if;
    return found_id;
end;
$$;

comment on function storefront.public_id is
'The open restaurant that a request names, by its slug or a former one.';
