create function catalog.place_products(product_ids bigint[], target_grid_id bigint)
returns void
language sql
as $$
    with newcomer as materialized (
        select p.id, row_number() over (order by p.place) + (
            select coalesce(max(i.position), 0) from catalog.grid_item i where i.grid_id = target_grid_id
        ) as position
        from unnest(product_ids) with ordinality p (id, place)
        where target_grid_id not in (
            select i.grid_id from catalog.grid_product_item x
            join catalog.grid_item i on i.id = x.grid_item_id
            where x.product_id = p.id
        )
    ),
    item as (
        insert into catalog.grid_item (grid_id, type, position)
        select target_grid_id, 'product', n.position from newcomer n order by n.position
        returning id, position
    )
    insert into catalog.grid_product_item (grid_item_id, product_id)
    select i.id, n.id from item i join newcomer n using (position);
$$;

comment on function catalog.place_products is 'Puts at the end of a grid those products that are not in it.';

grant execute on function catalog.place_products to vitrina_admin;
