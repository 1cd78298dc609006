create function storefront.list_product_statuses(of_restaurant bigint)
returns setof storefront.product_status
language sql stable security definer
set search_path = ''
-- These joins are of arrays too: make_offer gives the reason.
set enable_nestloop = off
as $$
    with source as materialized (select storefront.current_content() as content),
    judged as (
        select v.product_id, bool_or(v.reasons = '{}') as is_on_sale,
            bool_or(v.reasons <> '{}') as is_held_back,
            bool_or('HIDDEN_HERE' = any(v.reasons)) as is_hidden,
            jsonb_agg(jsonb_build_object(
                'id', v.variant_id, 'name', v.name, 'price', v.price, 'reasons', v.reasons
            ) order by curated.position) as variants
        from source s, storefront.make_offer(s.content, storefront.current_prices(of_restaurant), now()) o,
            unnest(o.variants) v, unnest((select (x.content).variants from source x)) curated
        where curated.id = v.variant_id and 'VARIANT_DISABLED' <> all(v.reasons)
        group by v.product_id
    ),
    placed as (
        select i.product_id, array_agg(distinct c.document ->> 'name') as categories
        from source s, unnest((s.content).items) i, unnest((s.content).categories) c
        where c.id = i.category_id
        group by i.product_id
    )
    select p.id, p.name, coalesce(x.categories, '{}'), d.document #> '{images,0}',
        j.is_on_sale, j.is_held_back, j.is_hidden, j.variants
    from judged j
    join catalog.product p on p.id = j.product_id and p.status = 'PUBLISHED'
    join (select y.* from source s, unnest((s.content).products) y) d on d.id = p.id
    left join placed x on x.product_id = p.id
    order by p.name, p.id;
$$;

comment on function storefront.list_product_statuses is
'Every published product in a restaurant, judged as its menu is, with each variant''s price and reasons.';

grant execute on function storefront.list_product_statuses to vitrina_staff;
