create function storefront.on_catalog_changed()
returns void
language plpgsql
as $$
begin
    if storefront.refresh_content() then
        perform storefront.announce_to_all('snapshot_outdated');
    end if;
end;
$$;

comment on function storefront.on_catalog_changed is 'Renders an edit once, for every restaurant.';
