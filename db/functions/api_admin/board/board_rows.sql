create function api_admin.board_rows(
    shown text default 'ALL', query text default null, category_id bigint default null,
    restaurant_ids bigint[] default null, skip integer default 0, take integer default 25
)
returns jsonb
language sql stable
as $$
    select platform.require('catalog.read'), storefront.check_board_page(shown, skip, take);

    with listed as materialized (
        select row_number() over (order by p.name, p.id, v.position, v.id) as place,
            v.product_id, p.name as product, v.id as variant_id, v as whole
        from catalog.product p join catalog.product_variant v on v.product_id = p.id and v.enabled
        where p.status = 'PUBLISHED'
            and (
                query is null or strpos(catalog.fold_text(p.name), coalesce(catalog.fold_text(query), '')) > 0
            )
            and (board_rows.category_id is null or p.id in (
                select x.product_id from catalog.category c
                join catalog.grid_item i on i.grid_id = c.grid_id
                join catalog.grid_product_item x on x.grid_item_id = i.id
                where board_rows.category_id in (c.id, c.parent_id)
            ))
    ),
    -- A row is judged against every restaurant, so one call looks at only so many cells.
    reach as (
        select skip + greatest(take + 1, 250000 / greatest(count(*), 1)) as place
        from restaurant.public_restaurant
    ),
    found as materialized (
        select l.*
        from (
            select * from listed x where x.place > skip and x.place <= (select r.place from reach r)
            order by x.place offset 0
        ) l
        where shown = 'ALL' or exists (
            select from storefront.board_restaurants(l.variant_id, l.product_id, shown) b
            where coalesce(restaurant_ids, '{}') = '{}' or b.restaurant_id = any(restaurant_ids)
            offset 0
        )
        order by l.place limit take + 1
    )
    select jsonb_build_object(
        'rows', to_jsonb(array(
            select jsonb_build_object(
                'product_id', f.product_id, 'product', f.product,
                'variant_id', f.variant_id, 'variant', catalog.variant_name(f.whole)
            ) from found f order by f.place limit take
        )),
        'next', coalesce(
            (select f.place - 1 from found f order by f.place offset take),
            (select r.place from reach r where r.place < (select count(*) from listed))
        ),
        'total', (select count(*) from listed)
    );
$$;

comment on function api_admin.board_rows is
'The variants that have a cell to show. Until next is null, give it as skip to read on, even after no '
'rows. "shown" is ALL, OUT_OF_LINE, ABSENT, PRICE_UNUSUAL, STOPPED_LONG, STOPPED or HIDDEN, and "take" is '
'at most 100. One call reads about 250,000 cells at most.';

grant execute on function api_admin.board_rows to vitrina_admin;
