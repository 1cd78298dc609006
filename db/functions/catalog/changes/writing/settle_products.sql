create function catalog.settle_products(steps catalog.change[])
returns void
language plpgsql
as $$
begin
    -- These are make_room's.
    delete from catalog.former_slug f where f.slug like '%~%';

    -- Even a delete of no rows would have the checklist run.
    if exists (select from unnest(steps) s where s.after is null) then
        delete from catalog.grid_item i
        where i.type = 'product'
            and not exists (select from catalog.grid_product_item p where p.grid_item_id = i.id);
    end if;
end;
$$;

comment on function catalog.settle_products is 'Removes the cells that removed products have left empty.';
