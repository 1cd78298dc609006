create function storefront.served_offer(content storefront.content, prices storefront.price_list)
returns storefront.offer
language plpgsql stable
as $$
begin
    if not exists (
        select from storefront.menu_snapshot s join restaurant.public_restaurant r on r.id = s.restaurant_id
        where s.restaurant_id = prices.restaurant_id and s.offer_sources is not null
    ) then
        return storefront.make_offer(content, prices, now());
    end if;
    return (
        prices.restaurant_id, now(),
        array(select v from storefront.offered_variant v where v.restaurant_id = prices.restaurant_id),
        array(
            select unnest(s.options) from storefront.offered_option_set s
            where s.restaurant_id = prices.restaurant_id
        )
    )::storefront.offer;
end;
$$;

comment on function storefront.served_offer is
'The offer behind the menu that is served, or else a fresh one.';
