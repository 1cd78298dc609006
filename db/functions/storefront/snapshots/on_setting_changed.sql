create function storefront.on_setting_changed(event jsonb)
returns void
language sql
as $$
    select storefront.announce_to_all('prices_outdated')
    where event ->> 'key' ~ '^(stoplist_behaviour|hide_after|missing_grace)';
    select storefront.on_catalog_changed() where event ->> 'key' = 'media_url';
$$;

comment on function storefront.on_setting_changed is 'Follows the settings that decide what is on sale.';
