create function catalog.zero_price_variants(variant_ids bigint[])
returns table (variant_id bigint, restaurant_id bigint)
language sql stable
as $$
    with unpriced as materialized (
        select s.variant_id, v.product_id, d.id, d.restaurant_id, d.required_groups
        from catalog.product_variant v
        join catalog.variant_source s on s.variant_id = v.id
        join iiko_import.dish d on d.dish_id = s.dish_id and d.size_id is not distinct from s.size_id
        where v.id = any(variant_ids) and d.price = 0 and d.state <> 'MISSING'
    )
    select u.variant_id, u.restaurant_id from unpriced u
    where u.required_groups = '{}' or u.required_groups <@ array(
        select platform.uuid_key(m.group_id)
        from iiko_import.dish_modifier m
        join catalog.option_iiko_binding b on b.modifier_id = m.modifier_id
        join catalog.product_option po on (po.product_id, po.option_id) = (u.product_id, b.option_id)
        join catalog.option o on o.id = b.option_id
        cross join coalesce(nullif(m.max_quantity, 0), m.group_min_quantity) most
        where m.imported_dish_id = u.id and m.state <> 'MISSING' and not m.is_hidden
            and po.enabled and o.enabled
        group by m.group_id
        -- The priced units that a guest must take are all free: by the group's allowance, or by their own.
        having greatest(
            sum(m.min_quantity) filter (where m.price > 0),
            max(m.group_min_quantity) - coalesce(sum(most) filter (where m.price = 0), 0)
        ) <= greatest(
            max(m.group_free_quantity),
            case when bool_and(m.price = 0 or m.min_quantity <= m.free_quantity)
                then sum(least(m.free_quantity, most)) filter (where m.price > 0) end
        )
    );
$$;

comment on function catalog.zero_price_variants is
'Where each of these variants can be had for nothing, with the choices that iiko requires.';

grant execute on function catalog.zero_price_variants to vitrina_admin;
