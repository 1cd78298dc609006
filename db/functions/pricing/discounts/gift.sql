create type pricing.gift as (
    promotion_id bigint,
    name text,
    variant_id bigint,
    product_id bigint,
    product_name text,
    variant_name text
);

comment on type pricing.gift is 'A dish that would be free if it were added to the cart.';

create function pricing.gifts_on_sale(variant_ids bigint[], of_restaurant bigint)
returns setof storefront.offered_variant
language sql stable
as $$
    select v.* from storefront.offered_variant v
    where v.restaurant_id = of_restaurant and v.variant_id = any(variant_ids)
        and v.reasons <@ '{SECRET}' and v.from_price > 0 and (v.sold_by).unit is null
    -- A few probes, where a join would read the whole menu.
    offset 0;
$$;

comment on function pricing.gifts_on_sale is 'Those of a promotion''s gifts that a restaurant can give now.';
