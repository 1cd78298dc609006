create function storefront.refresh_prices(priced_restaurant_id bigint)
returns storefront.price_list
language plpgsql
as $$
declare
    prices storefront.price_list := storefront.render_prices(priced_restaurant_id);
begin
    insert into storefront.price_list as p select (prices).*
    on conflict (restaurant_id) do update
    set (dishes, modifiers, changes_at, is_in_grace)
        = (excluded.dishes, excluded.modifiers, excluded.changes_at, excluded.is_in_grace)
    where p is distinct from excluded;
    perform storefront.set_alarm(prices.restaurant_id, prices.changes_at);
    return prices;
end;
$$;

comment on function storefront.refresh_prices is 'Renders and stores a restaurant''s price list.';
