create function storefront.find_showcase(of_product bigint)
returns bigint
language plpgsql stable
as $$
begin
    -- Only what a menu lists has a search entry. The subquery keeps this to a probe for each restaurant.
    return (
        select r.id from (select x.id from restaurant.public_restaurant x order by x.id) r
        where (select true from storefront.search_entry e
        where (e.restaurant_id, e.product_id) = (r.id, of_product))
            and not (select p.is_secret from catalog.product p where p.id = of_product)
        order by r.id limit 1
    );
end;
$$;

comment on function storefront.find_showcase is
'The restaurant that stands for the chain on a product''s page: the oldest whose menu lists it.';
