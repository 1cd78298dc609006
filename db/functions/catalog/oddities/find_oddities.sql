create function catalog.find_oddities(of_restaurant bigint)
returns table (kind text, name text, items jsonb)
language sql stable
as $$
    with portion as materialized (
        select p.*,
            count(*) over (partition by p.product, p.weight) > count(*) over same_size as shares_weight,
            min(p.dish_id::text) over name <> max(p.dish_id::text) over name as shares_name,
            p.weight < max(p.weight) over smaller or p.weight > min(p.weight) over larger
                -- A drink's weight is not its volume, and a set weighs more than its one measured part.
                or p.axis = case when p.is_volume then 'volume' else 'weight' end and p.name !~ '\+'
                and abs(p.weight - p.amount) > p.amount / 10 as is_misweighed,
            p.price > 0 and p.price < max(p.price) over smaller
                or p.price > min(nullif(p.price, 0)) over larger as is_mispriced
        from catalog.dish_portions(of_restaurant) p
        window name as (partition by p.namesakes),
            same_size as (partition by p.product, p.weight, p.amount, p.item -> 'size_id'),
            sizes as (partition by p.product, p.axis order by p.amount),
            smaller as (sizes groups between unbounded preceding and 1 preceding),
            larger as (sizes groups between 1 following and unbounded following)
    ),
    finding (kind, together, name, amount, item) as (
        select 'WEIGHT_MISMATCH', p.product, p.name, p.amount, p.item from portion p where p.is_misweighed
        union all
        select 'SAME_WEIGHT', p.product, p.name, p.amount, p.item from portion p
        where p.shares_weight and p.weight is not null
            and p.product not in (select x.product from portion x where x.is_misweighed)
        union all
        select 'LARGER_IS_CHEAPER', p.product, p.name, p.amount,
            p.item || jsonb_build_object('price', platform.minor_units(p.price))
        from portion p where p.is_mispriced
        union all
        select 'DUPLICATE_NAME', p.namesakes, p.name, p.amount, p.item from portion p where p.shares_name
        union all
        select 'NO_NUTRITION', p.product, p.name, p.amount, p.item from portion p where p.lacks_nutrition
    )
    select f.kind, min(f.name),
        jsonb_agg(f.item order by f.item ->> 'category', f.amount, f.item ->> 'sku', f.item)
    from finding f group by f.kind, f.together;
$$;

comment on function catalog.find_oddities is
'What looks wrong in a restaurant''s menu, each with the dishes and sizes to look at in iiko.';
