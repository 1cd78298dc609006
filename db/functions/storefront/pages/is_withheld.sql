create function storefront.is_withheld(of_restaurant bigint, of_product bigint)
returns boolean
language sql stable
return exists (
    select from catalog.product_variant as v
    inner join storefront.offered_variant as o on v.id = o.variant_id and o.restaurant_id = of_restaurant
    where v.product_id = of_product and o.reasons <> '{}' and o.reasons <@ storefront.shown_reasons()
);

comment on function storefront.is_withheld is
'Whether a product has a variant that is off sale only for a while. A menu may hide it, but it keeps its page.';
