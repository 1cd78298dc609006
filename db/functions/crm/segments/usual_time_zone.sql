create function crm.usual_time_zone()
returns text
language sql stable
return (select coalesce(mode() within group (order by r.timezone), 'UTC') from restaurant.restaurant as r);

comment on function crm.usual_time_zone is 'The zone of most restaurants, for a date that belongs to none.';
