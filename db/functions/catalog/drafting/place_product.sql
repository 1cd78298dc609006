create function catalog.place_product(placed_product_id bigint, target_grid_id bigint)
returns void
language sql
as $$
    with item as (
        insert into catalog.grid_item (grid_id, type, position)
        select target_grid_id, 'product',
            (select coalesce(max(i.position), 0) + 1 from catalog.grid_item i where i.grid_id = target_grid_id)
        where target_grid_id not in (
            select i.grid_id from catalog.grid_product_item p join catalog.grid_item i on i.id = p.grid_item_id
            where p.product_id = placed_product_id
        )
        returning id
    )
    insert into catalog.grid_product_item (grid_item_id, product_id)
    select item.id, placed_product_id from item;
$$;

comment on function catalog.place_product is 'Puts a product at the end of a grid, unless it is in it.';

grant execute on function catalog.place_product to vitrina_admin;
