create function catalog.settle_products(steps catalog.change[])
returns void
language sql
as $$
    -- These are make_room's.
    delete from catalog.former_slug f where f.slug like '%~%';

    delete from catalog.grid_item i
    where i.type = 'product' and exists (select from unnest(steps) s where s.after is null)
        and not exists (select from catalog.grid_product_item p where p.grid_item_id = i.id);
$$;

comment on function catalog.settle_products is 'Removes the cells that removed products have left empty.';
