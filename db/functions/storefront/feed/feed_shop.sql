create view storefront.feed_shop as
select
    r.id as restaurant_id,
    r.slug,
    storefront.feed_line(platform.setting_value('site_name'), 100) as chain,
    storefront.feed_line(e.name, 200) as company,
    storefront.site_url() as site_url,
    r.currency,
    -- A menu may stay the same for weeks, and its feed must not look abandoned.
    greatest(s.built_at, date_trunc('day', now(), 'UTC')) as made_at
from restaurant.restaurant as r
inner join franchise.iiko_connection as c on r.iiko_connection_id = c.id
inner join franchise.legal_entity as e on c.legal_entity_id = e.id
left join storefront.menu_snapshot as s on r.id = s.restaurant_id;

comment on view storefront.feed_shop is 'All that a feed says beyond its restaurant''s menu.';
