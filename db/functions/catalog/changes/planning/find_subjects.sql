create function catalog.find_subjects(steps catalog.change[])
returns table (entity_type text, entity_id text, subject text)
language sql stable
as $$
    with step as materialized (
        select s.entity_type, s.entity_id, coalesce(s.after, s.before) as fields from unnest(steps) s
    ),
    owner as materialized (
        select distinct on (1, 2) o.* from (
            select replace(s.entity_type, 'grid_product_item', 'grid_item'), s.entity_id,
                s.fields ->> 'product_id'
            from step s where s.entity_type in ('catalog.grid_product_item', 'catalog.product_variant')
            union all
            select 'catalog.product_variant', v.id::text, v.product_id::text from catalog.product_variant v
            where v.id = any(array(
                select (s.fields ->> 'variant_id')::bigint from step s
                where s.entity_type = 'catalog.variant_alias'
            ))
        ) o (entity_type, entity_id, product_id)
    )
    select s.entity_type, s.entity_id, coalesce(
        'catalog.product:' || coalesce(s.fields ->> 'product_id', o.product_id),
        'catalog.option:' || (s.fields ->> 'option_id'),
        'media.file:' || (s.fields ->> 'file_id'),
        case when s.entity_type = 'catalog.grid_item' then 'catalog.grid:' || (s.fields ->> 'grid_id') end,
        s.entity_type || ':' || s.entity_id
    )
    from step s
    left join owner o on (o.entity_type, o.entity_id) = (
        replace(s.entity_type, 'variant_alias', 'product_variant'),
        case when s.entity_type = 'catalog.variant_alias' then s.fields ->> 'variant_id' else s.entity_id end
    );
$$;

comment on function catalog.find_subjects is
'What a person would say that each step is about, as "catalog.product:7". A product''s new cell is '
'the product''s.';
