create function ordering.trial_dishes(offer storefront.offer)
returns table (kind text, variant_id bigint, quantity numeric, picks integer[], removed_position integer)
language sql stable
as $$
    with dish as materialized (
        select v.*, d.source_data ->> 'order_item_type' = 'Compound' is true as is_compound
        from unnest(offer.variants) v join iiko_import.dish d on d.id = v.imported_dish_id
        where v.reasons <@ '{SECRET}' and v.is_sold_alone
    ),
    option as materialized (
        select d.variant_id, o.*, m.default_quantity
        from dish d
        join unnest(offer.options) o on o.option_set = d.option_set
        join iiko_import.dish_modifier m
            on (m.imported_dish_id, m.modifier_id) = (d.imported_dish_id, o.modifier_id)
            and coalesce(m.group_id::text, 'ungrouped') = o.group_id
        where o.is_available
    ),
    paid as (
        select distinct on (o.variant_id, o.is_splittable) o.* from option o
        where o.price > 0 and o.free + o.group_free = 0 and not o.is_independent
        order by o.variant_id, o.is_splittable, o.price, o.position
    ),
    unit as (
        select o.variant_id, o.group_id, o.group_free, o.position, o.price
        from option o, generate_series(1, least(o.max, o.group_free + 1))
        where o.group_free between 1 and o.group_max - 1 and o.price > 0
    ),
    -- "worth" is how much a wrong guess would show.
    candidate (kind, variant_id, quantity, picks, removed_position, worth) as (
        select 'COMPOUND', d.variant_id, 1, array_remove(array_agg(p.position), null), null::integer,
            count(p.*)
        from dish d left join paid p using (variant_id) where d.is_compound group by d.variant_id
        union all
        select 'FREE_UNITS', u.variant_id, 1,
            (array_agg(u.position order by u.price desc, u.position))[:u.group_free]
                || (array_agg(u.position order by u.price, u.position desc))[1],
            null, 1 + sign(max(u.price) - min(u.price))
        from unit u group by u.variant_id, u.group_id, u.group_free having count(*) > u.group_free
        union all
        select 'FREE_UNITS', o.variant_id, 1, array_fill(o.position, array[o.free + 1]), null, 0
        from option o where o.free between 1 and o.max - 1 and o.price > 0
        union all
        -- Where every unit is free, there is still that to see.
        select 'FREE_UNITS', o.variant_id, 1, array[o.position], null, -1
        from option o where o.price > 0 and o.free + o.group_free > 0
        union all
        select 'OPTION_AMOUNT', p.variant_id, 2, array[p.position], null, 0 from paid p
        union all
        select 'REMOVED_DEFAULT', o.variant_id, 1, '{}', o.position, (o.group_min = 0)::integer
        from option o where o.default_quantity > 0 and o.min = 0
        union all
        select 'BY_WEIGHT', d.variant_id, w.quantity, array_remove(array_agg(p.position), null), null,
            count(p.*) + sign(d.price * w.quantity % 1)
        from dish d left join paid p using (variant_id), lateral (
            select (d.sold_by).min + case when (d.sold_by).min % 1 = 0 then (d.sold_by).step else 0 end
        ) w (quantity)
        where w.quantity % 1 <> 0 group by d.variant_id, d.price, w.quantity
        union all
        select 'HALVES', d.variant_id, 1, array_remove(array_agg(p.position), null), null, count(p.*)
        from dish d left join paid p using (variant_id) where d.half_key is not null group by d.variant_id
        union all
        select 'DISCOUNT', d.variant_id, greatest(ceil(t.min_total / d.price::numeric), 1), '{}', null,
            (d.variant_id not in (select o.variant_id from option o))::integer
        from dish d, pricing.till_discount(offer.restaurant_id) t where d.price > 1
        union all
        select 'REPEATED_ID', d.variant_id, 1, '{}', null,
            (d.variant_id not in (select o.variant_id from option o))::integer
        from dish d where d.price > 0
    )
    select c.kind, c.variant_id, c.quantity, c.picks, c.removed_position
    from candidate c join dish d using (variant_id)
    -- A plain dish keeps one wrong guess from spoiling another trial, and a cheap one costs least if cooked.
    order by c.worth desc, d.is_compound, d.sold_by is not null, d.price, c.variant_id, c.picks,
        c.removed_position;
$$;

comment on function ordering.trial_dishes is
'For each kind of trial, the dishes that could show it, best first, with the options to pick or remove.';
