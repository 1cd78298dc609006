create function api_admin.board_columns(
    variant_ids bigint[], shown text default 'ALL', restaurant_ids bigint[] default null,
    skip integer default 0, take integer default 10
)
returns jsonb
language sql stable
as $$
    select platform.require('catalog.read'), storefront.check_board_page(shown, skip, take);
    select platform.invalid('variant_ids', 'INVALID_VALUE.too_many_variants')
    where cardinality(variant_ids) > 100;

    with listed as materialized (
        select r.id, (select restaurant.titles()) ->> r.id::text as name, r.currency
        from restaurant.public_restaurant r
        where (coalesce(restaurant_ids, '{}') = '{}' or r.id = any(restaurant_ids)) and r.id in (
            select distinct b.restaurant_id
            from catalog.product_variant v
            join catalog.product p on p.id = v.product_id and p.status = 'PUBLISHED'
            cross join lateral (select * from storefront.board_restaurants(v.id, p.id, shown) offset 0) b
            where v.id = any(variant_ids) and v.enabled
        )
    ),
    page as materialized (select * from listed order by name, id offset skip limit take),
    cell as materialized (
        select b.* from storefront.board b
        where b.variant_id = any(variant_ids) and b.restaurant_id = any(array(select p.id from page p))
    )
    select jsonb_build_object(
        'total', (select count(*) from listed),
        'columns', to_jsonb(array(
            select jsonb_build_object(
                'restaurant_id', r.id, 'restaurant', r.name, 'currency', r.currency,
                'cells', (
                    select jsonb_object_agg(c.variant_id, to_jsonb(c) - 'variant') from cell c
                    where c.restaurant_id = r.id
                )
            )
            from page r order by r.name, r.id
        ))
    );
$$;

comment on function api_admin.board_columns is
'A page of the restaurants that have a cell to show for these variants, each with its cells by variant.';

grant execute on function api_admin.board_columns to vitrina_admin;
