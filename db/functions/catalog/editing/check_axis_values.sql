create function catalog.check_axis_values(product_ids bigint[])
returns void
language sql stable
as $$
    select platform.refuse(422, 'INVALID_VALUE.axis_values', 'variant_option_id', details => jsonb_agg(
        jsonb_build_object('product_id', p.id, 'product', p.name)
    ))
    from catalog.product p
    where p.id in (
        select v.product_id
        from catalog.product_variant v join catalog.variant_option o on o.id = v.variant_option_id
        where v.product_id = any(product_ids) and v.enabled
        group by v.product_id having count(distinct o.axis_id) > 1 or count(distinct o.id) < count(*)
    )
    having count(*) > 0;
$$;

comment on function catalog.check_axis_values is 'Refuses variants that mix axes, or share a value of one.';

grant execute on function catalog.check_axis_values to vitrina_admin;
