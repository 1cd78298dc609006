create function storefront.current_prices(of_restaurant bigint, moment timestamptz default now())
returns storefront.price_list
language plpgsql stable
as $$
declare
    prices storefront.price_list;
begin
    select * into prices from storefront.stored_prices p
    where p.restaurant_id = of_restaurant and p.changes_at > moment is not false;
    return case when found then prices else storefront.render_prices(of_restaurant, moment) end;
end;
$$;

comment on function storefront.current_prices is 'A price list that agrees with the projection as it is now.';
