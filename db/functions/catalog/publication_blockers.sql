create function catalog.publication_blockers(checked_product_id bigint)
returns jsonb
language sql stable
as $$
    with variant as (
        select * from catalog.product_variant v where v.product_id = checked_product_id and v.enabled
    ),
    blocker (rule, message, variant_id) as (
        select 'NO_ACTIVE_VARIANT', 'It has no active variant.', null::bigint
        where not exists (select from variant)
        union all
        select 'VARIANT_NOT_IN_IIKO', format('iiko has no dish for the variant "%s".', v.name), v.id
        from variant v
        where not exists (
            select from iiko_import.dish d
            where d.dish_id = v.iiko_dish_id and d.size_id is not distinct from v.iiko_size_id
                and d.state <> 'MISSING'
        )
        union all
        select 'NO_ACTIVE_CATEGORY', 'It is in no active category.', null
        where not exists (select from catalog.placement p where p.product_id = checked_product_id)
    )
    select coalesce(jsonb_agg(jsonb_strip_nulls(to_jsonb(b)) order by b.rule, b.variant_id), '[]')
    from blocker b;
$$;

comment on function catalog.publication_blockers is
'The checklist: each rule that keeps a product from being published. A constraint covers the slug.';
