create view storefront.board_cell with (security_invoker) as
select
    o.variant_id,
    o.restaurant_id,
    o.price,
    o.reasons,
    not o.is_listed as is_absent,
    stop.since as stopped_since,
    coalesce(stop.since < now() - (select platform.setting_value('long_stop')::interval), false)
        as is_stopped_long
from storefront.offered_variant as o
left join lateral (
    select min(s.began_at) as since from iiko_import.open_stop as s
    where
        'STOPPED' = any(o.reasons) and s.restaurant_id = o.restaurant_id
        and iiko_import.stop_applies(s.item_id, s.size_id, o.dish_id, o.size_id)
) as stop on true
-- "is true" makes a hash of the restaurants that serves every variant.
where (o.restaurant_id in (select r.id from restaurant.public_restaurant as r)) is true;

comment on view storefront.board_cell is 'What the offer of each open restaurant says of each variant.';
grant select on storefront.offered_variant to vitrina_admin;
create policy head_office_read on storefront.offered_variant for select to vitrina_admin
using ((select platform.may('catalog.read')));

grant select on storefront.board_cell to vitrina_admin;
