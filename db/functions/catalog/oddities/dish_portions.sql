create function catalog.dish_portions(of_restaurant bigint)
returns table (
    dish_id uuid, name text, product text, namesakes text, axis text, amount numeric, weight numeric,
    is_volume boolean, price numeric, lacks_nutrition boolean, item jsonb
)
language sql stable
as $$
    with dish as materialized (
        select d.dish_id, d.size_id, d.name, d.sku, d.price, d.required_groups, d.source_data,
            d.source_data #>> '{categories,0,name}' as category, d.source_data ->> 'size_name' as size_name
        from iiko_import.dish d
        where d.restaurant_id = of_restaurant and d.state = 'OK' and not d.is_hidden
            and d.source_data ->> 'type' <> 'SERVICE'
    ),
    -- Each text is read once, and only if it has a figure.
    size as materialized (
        select x.words, s.* from (
            select d.name from dish d where d.size_id is null
            union select d.category from dish d
            union select 'dish ' || d.size_name from dish d
        ) x (words), catalog.split_size(x.words) s
        where x.words ~ '\d' and s.axis is not null
    )
    select d.dish_id, d.name,
        case when d.size_id is null and coalesce(named.axis, placed.axis) is not null
            then concat_ws(
                '|', coalesce(placed.base, d.category), catalog.fold_text(coalesce(named.base, d.name))
            )
            else d.dish_id::text
        end,
        concat_ws('|', coalesce(nullif(catalog.fold_text(d.name), ''), d.name), placed.label),
        coalesce(own.axis, named.axis, placed.axis), coalesce(own.amount, named.amount, placed.amount),
        (d.source_data #>> '{weight,value}')::numeric
            * case when d.source_data #>> '{weight,unit}' in ('KILOGRAM', 'LITER') then 1000 else 1 end,
        d.source_data #>> '{weight,unit}' in ('MILLILITER', 'LITER'), d.price,
        -- Nobody eats a free fork.
        d.source_data ->> 'nutrition' is null and (d.price > 0 or d.required_groups <> '{}'),
        jsonb_build_object(
            'dish_id', d.dish_id, 'size_id', d.size_id, 'name', d.name, 'sku', d.sku, 'size', d.size_name,
            'category', d.category, 'weight', d.source_data -> 'weight'
        )
    from dish d
    left join size own on own.words = 'dish ' || d.size_name
    left join size named on named.words = d.name and d.size_id is null
    left join size placed on placed.words = d.category;
$$;

comment on function catalog.dish_portions is
'Each size of a restaurant''s dishes: the measure in its name, and its weight in grams or millilitres.';
