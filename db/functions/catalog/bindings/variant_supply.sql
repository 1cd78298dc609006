create function catalog.variant_supply(of_variant bigint)
returns catalog.supply[]
language sql stable
as $$
    select array(
        select (r.restaurant_id, r.state = 'OK')::catalog.supply from catalog.resolved_variant r
        where r.variant_id = of_variant and not r.is_hidden and (r.off_sale_at <= now()) is not true
    );
$$;

comment on function catalog.variant_supply is 'The restaurants whose iiko lets them sell a variant now.';
