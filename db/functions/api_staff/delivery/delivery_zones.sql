create view delivery_zones with (security_invoker) as
select
    z.restaurant_id,
    z.position,
    z.name,
    iiko_import.outline(z.area) as outline
from iiko_import.delivery_zone as z
where
    platform.require('restaurant.read') and exists (
        select 1 from iiko_import.own_delivery_rule as r
        where r.restaurant_id = z.restaurant_id and coalesce(r.zone = z.name, true)
    )
order by z.restaurant_id, z.position;

comment on view delivery_zones is 'Each restaurant''s drawn zones. An outline is [[longitude, latitude]].';

grant select on delivery_zones to vitrina_staff;
