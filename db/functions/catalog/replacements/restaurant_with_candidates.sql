create view catalog.restaurant_with_candidates with (security_invoker) as
select min(restaurant_id) as id
from catalog.incident_restaurant
where type = 'POSSIBLE_REPLACEMENT' and cleared_at is null
group by incident_id;

comment on view catalog.restaurant_with_candidates is
'For each incident with candidates, a restaurant that has them. Others may still have the old dish too.';

grant select on table catalog.restaurant_with_candidates to vitrina_admin;
