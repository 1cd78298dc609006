create function storefront.is_withheld(of_restaurant bigint, of_product bigint)
returns boolean
language sql stable
as $$
    select exists (
        select from catalog.product_variant v
        join storefront.offered_variant o on (o.restaurant_id, o.variant_id) = (of_restaurant, v.id)
        where v.product_id = of_product and o.reasons <> '{}' and o.reasons <@ storefront.shown_reasons()
    );
$$;

comment on function storefront.is_withheld is
'Whether a product has a variant that is off sale only for a while, and so keeps its page.';
