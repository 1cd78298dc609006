create function api_guest.suggest_addresses(
    query text default null, city text default null, latitude numeric default null,
    longitude numeric default null
)
returns customer.suggested_addresses_json
language sql security definer
set search_path = ''
return customer.suggest_addresses(query, city, restaurant.read_position(latitude, longitude));

comment on function api_guest.suggest_addresses is
'Addresses that start like the query, in and around a city if it is given, or those near a position.';

grant execute on function api_guest.suggest_addresses to vitrina_anon, vitrina_guest;
