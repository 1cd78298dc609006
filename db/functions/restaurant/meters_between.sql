create function restaurant.meters_between(lat1 float8, lon1 float8, lat2 float8, lon2 float8)
returns integer
language sql immutable
return 2 * 6371000 * asin(least(1, sqrt(
    sind((lat2 - lat1) / 2) ^ 2 + cosd(lat1) * cosd(lat2) * sind((lon2 - lon1) / 2) ^ 2
)));

comment on function restaurant.meters_between is 'As the crow flies.';
