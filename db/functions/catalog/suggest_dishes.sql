create function catalog.suggest_dishes()
returns setof catalog.suggested_dish
language sql stable
as $$
    with dish as materialized (select d as whole, d.* from catalog.new_dish d),
    bound as materialized (
        select v.id, v.product_id, v.iiko_dish_id, i.*
        from catalog.product_variant v
        join catalog.product p on p.id = v.product_id and p.status <> 'ARCHIVED'
        join catalog.variant_binding b on b.variant_id = v.id
        cross join catalog.dish_identity(b.last_seen_snapshot) i
        where exists (select from dish)
    ),
    place as materialized (select distinct d.restaurant_id as id from dish d),
    present as materialized (
        select r.restaurant_id, r.variant_id from catalog.resolved_variant r
        where r.restaurant_id = any(array(select p.id from place p))
    ),
    replacement as materialized (
        select distinct on (x.dish_id, x.size_id) x.dish_id, x.size_id, x.variant_id
        from place p, catalog.dish_replacements(p.id) x
        order by x.dish_id, x.size_id, x.confidence desc, x.variant_id
    ),
    -- Two installations of iiko reuse each other's SKUs, so an alias goes by name and size alone.
    alias as (
        select d.triage_id, (array_agg(b.id order by b.family = d.family desc))[1] as variant_id
        from dish d
        join bound b on split_part(b.family, '|', 2) = split_part(d.family, '|', 2)
            and coalesce(b.axis || b.amount, catalog.fold(b.label), '')
                = coalesce(d.axis || d.amount, catalog.fold(d.label), '')
        where (d.restaurant_id, b.id) not in (select * from present)
        group by d.triage_id
        having count(*) filter (where b.family = d.family) = 1
            or count(*) = 1 and bool_and(d.label is not null)
    ),
    sibling as (
        select d.triage_id, min(b.product_id) as product_id
        from dish d join bound b on b.iiko_dish_id = d.dish_id or (b.family, b.axis) = (d.family, d.axis)
        group by d.triage_id
        having count(distinct b.product_id) = 1
            and bool_or(b.iiko_dish_id <> d.dish_id and b.amount = d.amount) is not true
    ),
    judged as (
        select d.*, v.id as variant_id, coalesce(v.product_id, s.product_id) as product_id,
            case
                when r.variant_id = v.id then 'REPLACEMENT' when v.id is not null then 'ALIAS'
                when s.product_id is not null then 'VARIANT' else 'PRODUCT'
            end as kind,
            -- Two dishes of one name and size are not sizes of each other, nor told apart.
            1 = count(*) over (
                partition by d.connection_id, d.family, coalesce(d.axis || d.amount, d.label)
            ) as is_alone
        from dish d
        left join sibling s on s.triage_id = d.triage_id
        left join replacement r on r.dish_id = d.dish_id and r.size_id is not distinct from d.size_id
        left join alias a on a.triage_id = d.triage_id
        left join bound v on v.id = coalesce(r.variant_id, a.variant_id)
            and (v.iiko_dish_id <> d.dish_id or v.label = d.label)
    ),
    grouped as (
        select j.*, case
            when j.variant_id is not null then 'variant ' || j.triage_id
            when j.axis is not null and j.is_alone then concat_ws(' ', j.kind, j.connection_id, j.family, j.axis)
            else j.dish_id::text
        end as together
        from (
            select x.triage_id, x.whole, x.dish_id, x.connection_id, x.family, x.axis, x.is_alone,
                case when keeps then x.kind else 'PRODUCT' end as kind,
                case when keeps then x.product_id end as product_id,
                case when keeps then x.variant_id end as variant_id
            from judged x, lateral (
                select x.is_alone or x.kind = 'REPLACEMENT' or (x.kind = 'VARIANT' and x.axis is null)
            ) k (keeps)
        ) j
    )
    select min(g.triage_id) over suggestion, g.kind, g.product_id, g.variant_id,
        g.axis is not null and (g.kind = 'VARIANT' or count(*) over suggestion > 1), g.whole
    from grouped g
    window suggestion as (partition by g.together);
$$;

comment on function catalog.suggest_dishes is
'What to make of each new dish. Those with one suggestion id are the sizes of one product.';
