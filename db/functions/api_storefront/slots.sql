create function api_storefront.slots(
    restaurant text default null, service text default null,
    latitude text default null, longitude text default null
)
returns json
language plpgsql stable security definer
set search_path = ''
as $$
declare
    public_id bigint := storefront.public_id(restaurant);
    zone text := (select coalesce(r.timezone, 'UTC') from restaurant.restaurant r where r.id = public_id);
    place jsonb := pricing.read_position(jsonb_build_object('latitude', latitude, 'longitude', longitude), '');
begin
    return to_json(array(
        select json_build_object('due_at', ordering.with_offset(due_at, zone))
        from ordering.list_slots(public_id, upper(btrim(service)), place) due_at
    ));
end;
$$;

comment on function api_storefront.slots is
'The later times for which a restaurant takes an order now, soonest first, on its own clock.';

grant execute on function api_storefront.slots to vitrina_anon;
