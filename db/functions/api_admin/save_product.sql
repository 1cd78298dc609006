create function api_admin.save_product(
    fields catalog.product_fields_json, product_id bigint default null, version integer default null
)
returns catalog.saved
language sql
as $$
    select platform.require('catalog.write');
    select catalog.save_product(product_id, version, fields);
$$;

comment on function api_admin.save_product is
'Adds a product, or sets the given fields of one at its version. '
'A new one is a draft. A list replaces the one it has.';

grant execute on function api_admin.save_product to vitrina_admin;
