create type storefront.made_snapshot as (
    snapshot storefront.menu_snapshot,
    offer storefront.offer,
    rendering storefront.rendering
);

create function storefront.make_snapshot(of_restaurant bigint, revision bigint)
returns storefront.made_snapshot
language plpgsql stable
as $$
declare
    -- Being stable, this reads everything as of one moment.
    content storefront.content := storefront.current_content();
    prices storefront.price_list := storefront.current_prices(of_restaurant);
    offer storefront.offer := storefront.make_offer(content, prices, now());
    rendering storefront.rendering := storefront.render_menu(content, prices, offer);
    snapshot storefront.menu_snapshot;
begin
    select of_restaurant, revision, sha256(convert_to(rendering.menu, 'utf8')), n.etag, n.payload, now(),
        storefront.next_change(content, prices),
        (select o.digest from storefront.offer_sources o where o.restaurant_id = of_restaurant)
    into snapshot from storefront.number_menu(rendering.menu, revision) n;
    return (snapshot, offer, rendering)::storefront.made_snapshot;
end;
$$;

comment on function storefront.make_snapshot is
'A finished snapshot and what it was made of, not yet stored.';
