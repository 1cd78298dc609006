create function api_admin.edit_products(
    product_ids bigint[], versions integer[], changes catalog.bulk_fields_json
)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select catalog.lock_products(product_ids, versions);
    select catalog.edit_products(product_ids, changes);
$$;

comment on function api_admin.edit_products is
'Makes the same changes to many products, each at its version: all of them, or none. "versions" is in the '
'order of "product_ids".';

grant execute on function api_admin.edit_products to vitrina_admin;
