create function storefront.make_snapshot(prices storefront.price_list, revision bigint)
returns storefront.menu_snapshot
language plpgsql stable
as $$
declare
    body text := storefront.compose_menu(
        coalesce((select c from storefront.content c), storefront.render_content()), prices
    );
    payload text := format('{"revision": %s, %s', revision, substr(body, 2));
begin
    return (
        prices.restaurant_id, revision, sha256(convert_to(body, 'utf8')),
        format('"%s"', encode(sha256(convert_to(payload, 'utf8')), 'hex')), payload, now()
    )::storefront.menu_snapshot;
end;
$$;

comment on function storefront.make_snapshot is 'A finished snapshot, not yet stored.';
