create function launch.show_to_guests()
returns void
language sql
as $$
    select storefront.on_catalog_changed(), pricing.on_catalog_changed();
$$;

comment on function launch.show_to_guests is
'Renders a step in its own transaction, so that no rebuild or quote meets its rows without its content.';
