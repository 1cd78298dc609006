create function catalog.variant_sellers(of_variant bigint)
returns catalog.variant_seller[]
language sql stable
as $$
    select array(
        select (r.restaurant_id, r.state = 'OK')::catalog.variant_seller from catalog.resolved_variant r
        where r.variant_id = of_variant and not r.is_hidden and (r.off_sale_at <= now()) is not true
    );
$$;

comment on function catalog.variant_sellers is 'The restaurants whose iiko lets them sell a variant now.';

grant execute on function catalog.variant_sellers to vitrina_admin;
