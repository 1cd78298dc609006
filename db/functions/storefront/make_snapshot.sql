create function storefront.make_snapshot(of_restaurant bigint, revision bigint)
returns storefront.menu_snapshot
language plpgsql stable
as $$
declare
    -- Being stable, this reads everything as of one moment.
    content storefront.content := storefront.current_content();
    prices storefront.price_list := storefront.current_prices(of_restaurant);
    body text := storefront.compose_menu(content, prices);
    numbered record := storefront.number_menu(body, revision);
begin
    return (
        of_restaurant, revision, sha256(convert_to(body, 'utf8')), numbered.etag, numbered.payload, now(),
        storefront.next_change(content, prices)
    )::storefront.menu_snapshot;
end;
$$;

comment on function storefront.make_snapshot is 'A finished snapshot, not yet stored.';
