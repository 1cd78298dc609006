create view api_storefront.menu_snapshots as
select
    r.slug as restaurant,
    s.revision,
    s.etag,
    s.built_at,
    storefront.count_served_menu(s.payload) as payload
from storefront.menu_snapshot as s
inner join restaurant.public_restaurant as r on s.restaurant_id = r.id;

comment on view api_storefront.menu_snapshots is
'Each restaurant''s stored menu. Select only "revision" to see cheaply which have changed.';

grant select on api_storefront.menu_snapshots to vitrina_anon;
