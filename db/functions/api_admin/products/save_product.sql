create function api_admin.save_product(
    fields catalog.product_fields_json, product_id bigint default null, version integer default null,
    add_category_ids bigint[] default null, remove_category_ids bigint[] default null
)
returns catalog.saved
language plpgsql
as $$
declare
    saved catalog.saved;
begin
    perform platform.require('catalog.write');
    if platform.is_repeat(row(fields, product_id, version, add_category_ids, remove_category_ids)) then
        return catalog.kept_save_reply();
    end if;
    saved := catalog.save_product(product_id, version, fields);
    perform catalog.edit_products(array[saved.id], jsonb_build_object(
        'add_category_ids', add_category_ids, 'remove_category_ids', remove_category_ids
    ))
    where cardinality(add_category_ids || remove_category_ids) > 0;
    return platform.keep_reply(saved);
end;
$$;

comment on function api_admin.save_product is
'Adds a product, or sets the given fields of one at its version, and moves it between categories. A new '
'one is a draft. A list replaces the one it has. The "role" of an image is MAIN, HOVER or GALLERY. '
'Without one, the first of the product, and of each variant, is MAIN.';

grant execute on function api_admin.save_product to vitrina_admin;
