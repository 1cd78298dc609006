create function api_storefront.pickups(latitude text, longitude text)
returns json
language sql stable security definer
set search_path = ''
as $$
    select to_json(array(
        select p from ordering.nearest_pickups(pricing.require_position(latitude, longitude)) p
    ));
$$;

comment on function api_storefront.pickups is 'Where to pick an order up near a position, nearest first.';

grant execute on function api_storefront.pickups to vitrina_anon;
