create function storefront.least_total(
    variant storefront.offered_variant, options storefront.offered_option[]
)
returns bigint
language sql stable
as $$
    select round(variant.price * (variant.sold_by).min) + coalesce(sum(storefront.option_total(
        (u.option).price * (u.quantity - u.free), (variant.sold_by).min, (u.option).is_independent
    )), 0)
    from (
        select storefront.cheapest_fill(array_agg(o)) as fill from unnest(options) o
        where o.option_set = variant.option_set group by o.group_id
    ) g, storefront.free_units(g.fill) u;
$$;

comment on function storefront.least_total is
'What the least portion of a weighed dish costs, with the cheapest choice in each required group.';
