create function pricing.find_variants(promotion pricing.promotion)
returns int8multirange
language sql stable
as $$
    with product (id) as (
        select unnest(promotion.product_ids)
        union all
        select t.product_id from catalog.product_tag t where t.tag_id = any(promotion.tag_ids)
        union all
        select x.product_id from catalog.category c
        join catalog.grid_item i on i.grid_id = c.grid_id
        join catalog.grid_product_item x on x.grid_item_id = i.id
        where array[c.id, c.parent_id] && promotion.category_ids
    ),
    variant (id) as (
        select unnest(promotion.variant_ids)
        union all
        select jsonb_path_query(promotion.slots, '$[*].choices[*].variant_id')::bigint
        union all
        select v.id from catalog.product_variant v where v.product_id = any(array(table product))
    )
    select coalesce(range_agg(int8range(v.id, v.id, '[]')), '{}') from variant v;
$$;

comment on function pricing.find_variants is
'The variants that a promotion names, itself or by their product, tag, category or its parent.';
