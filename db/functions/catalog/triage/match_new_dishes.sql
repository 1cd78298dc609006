create function catalog.match_new_dishes()
returns table (dish catalog.new_dish, is_alone boolean, kind text, product_id bigint, variant_id bigint)
language sql stable
as $$
    with dish as materialized (
        select d as whole, d.*, z.axis as size_axis, z.amount as size_amount, z.mark,
            1 = count(*) over (partition by d.connection_id, d.family, z.mark) as has_own_mark
        from catalog.new_dish d, catalog.read_size(d.label) z
    ),
    place as materialized (select distinct d.restaurant_id as id from dish d),
    present as materialized (
        select r.restaurant_id, r.variant_id from catalog.resolved_variant r
        where r.restaurant_id = any(array(select p.id from place p))
    ),
    replacement as materialized (
        select distinct on (x.dish_id, x.size_id) x.dish_id, x.size_id, x.variant_id
        from (table place union table catalog.restaurant_with_candidates) p, catalog.dish_replacements(p.id) x
        order by x.dish_id, x.size_id, x.confidence desc, x.variant_id
    ),
    -- Reading a name is costly. Dishes of one family share at least the start of its first word.
    hint as materialized (
        select array(select distinct substring(d.family from '\|([[:alnum:]]{0,3})') from dish d) as starts
    ),
    related as materialized (
        select v.id, v.product_id, v.iiko_dish_id, b.last_seen_snapshot
        from catalog.product_variant v
        join catalog.product p on p.id = v.product_id and p.status <> 'ARCHIVED'
        join catalog.variant_binding b on b.variant_id = v.id
        cross join lateral (select catalog.fold_text(b.last_seen_snapshot ->> 'name') offset 0) n (folded)
        where exists (select from dish) and (
            v.id in (select r.variant_id from replacement r)
            or v.id in (select s.variant_id from catalog.variant_source s join dish d on d.dish_id = s.dish_id)
            or exists (select from hint h, unnest(h.starts) start where strpos(n.folded, start) > 0)
        )
    ),
    bound as materialized (
        select v.id, v.product_id, v.iiko_dish_id, i.*, z.axis as size_axis, z.amount as size_amount, z.mark
        from related v, catalog.dish_identity(v.last_seen_snapshot) i, catalog.read_size(i.label) z
    ),
    -- Two installations of iiko reuse each other's SKUs, so an alias goes by name and size alone.
    alias as (
        select d.triage_id, min(b.id) as variant_id
        from dish d
        join bound b on (b.family, b.mark) = (d.family, d.mark)
        where d.has_own_mark and (d.restaurant_id, b.id) not in (select * from present)
        group by d.triage_id having count(*) = 1
    ),
    matched as materialized (
        select d.*, v.id as variant_id, v.product_id, r.variant_id = v.id as is_replacement,
            -- Two dishes of one name and size are not sizes of each other, nor told apart.
            1 = count(*) over (
                partition by d.connection_id, d.family, coalesce(d.axis || d.amount, d.label)
            ) as is_alone
        from dish d
        left join replacement r on r.dish_id = d.dish_id and r.size_id is not distinct from d.size_id
        left join alias a on a.triage_id = d.triage_id
        left join bound v on v.id = coalesce(r.variant_id, a.variant_id)
            and (v.iiko_dish_id <> d.dish_id or v.label = d.label)
    ),
    kin (triage_id, product_id, has_size) as (
        select d.triage_id, b.product_id, b.amount = d.amount
        from dish d join bound b on (b.family, b.axis) = (d.family, d.axis)
        union all
        -- One has iiko's sizes, and the other a dish for each.
        select d.triage_id, b.product_id, b.size_amount = d.size_amount
        from dish d join bound b on (b.family, b.size_axis) = (d.family, d.size_axis)
        where (b.axis is null) <> (d.axis is null) and d.has_own_mark
        union all
        select d.triage_id, x.product_id, false
        from dish d join (
            select s.dish_id, b.product_id from catalog.variant_source s join bound b on b.id = s.variant_id
            union all
            select m.dish_id, m.product_id from matched m where m.variant_id is not null and m.is_alone
        ) x on x.dish_id = d.dish_id
    ),
    sibling as (
        select k.triage_id, min(k.product_id) as product_id from kin k
        group by k.triage_id having count(distinct k.product_id) = 1 and not bool_or(k.has_size)
    )
    select m.whole, m.is_alone,
        case
            when m.is_replacement then 'REPLACEMENT' when m.variant_id is not null then 'ALIAS'
            when s.product_id is not null then 'VARIANT' else 'PRODUCT'
        end,
        coalesce(m.product_id, s.product_id), m.variant_id
    from matched m left join sibling s on s.triage_id = m.triage_id;
$$;

comment on function catalog.match_new_dishes is
'The variant that each new dish replaces or stands for, or else the product of which it is a new size.';

grant execute on function catalog.match_new_dishes to vitrina_admin;
