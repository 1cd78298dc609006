create function storefront.prices_of(of_restaurant bigint, content storefront.content)
returns storefront.price_list
language plpgsql stable
as $$
declare
    prices storefront.price_list := storefront.current_prices(of_restaurant);
begin
    prices.modifiers := array(
        select m from unnest(prices.modifiers) m
        where m.modifier_id in (
            select b.modifier_id from unnest(storefront.bindings_in(content, of_restaurant)) b
            where b.option_id in (select o.id from unnest(content.options) o)
        ) or (m.modifier_set, m.group_key) in (
            -- These groups are judged, or get their maximum, from all their options.
            select x.modifier_set, x.group_key from unnest(prices.modifiers) x
            where x.min > 0 or x.group_min > 0 or x.group_max = 0
        )
    );
    return prices;
end;
$$;

comment on function storefront.prices_of is
'The price list, without the modifiers that bear neither on a variant nor on the content''s options.';
