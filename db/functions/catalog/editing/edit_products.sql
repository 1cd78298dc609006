create function catalog.edit_products(listed_ids bigint[], changes jsonb)
returns void
language plpgsql
as $$
declare
    fields jsonb := platform.check_fields('catalog.bulk_fields', changes);
    product_ids bigint[]
        := catalog.read_ids(jsonb_build_object('product_ids', listed_ids), 'product_ids', 'catalog.product');
    added_categories bigint[] := catalog.read_ids(fields, 'add_category_ids', 'catalog.category');
    removed_categories bigint[] := catalog.read_ids(fields, 'remove_category_ids', 'catalog.category');
begin
    insert into catalog.product_option (product_id, option_id, position)
    select p.id, added.id, (
        -- Last where a person has ordered the options, and otherwise in iiko's order like the rest.
        select coalesce(nullif(max(o.position), 0) + 1, 0) from catalog.product_option o
        where o.product_id = p.id
    )
    from unnest(product_ids) p (id),
        unnest(catalog.read_ids(fields, 'add_option_ids', 'catalog.option')) added (id)
    on conflict do nothing;
    perform catalog.change_product_links(
        kind, product_ids,
        catalog.read_ids(fields, format('add_%s_ids', kind), ('catalog.' || kind)::regclass),
        catalog.read_ids(fields, format('remove_%s_ids', kind), ('catalog.' || kind)::regclass)
    ) from unnest('{tag,badge,option}'::text[]) kind;

    delete from catalog.grid_item i
    using catalog.grid_product_item p, catalog.category c
    where p.grid_item_id = i.id and p.product_id = any(product_ids)
        and c.grid_id = i.grid_id and c.id = any(removed_categories);
    perform catalog.place_products(product_ids, c.grid_id)
    from catalog.category c where c.id = any(added_categories);

    perform catalog.set_days_and_places(product_ids, fields);
    perform catalog.set_product_status(product_ids, (fields ->> 'status')::catalog.product_status);
end;
$$;

comment on function catalog.edit_products is 'Makes the same changes to many products, or to none.';

grant execute on function catalog.edit_products to vitrina_admin;
