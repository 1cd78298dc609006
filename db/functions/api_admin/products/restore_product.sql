create function api_admin.restore_product(product_id bigint, version integer, revision integer)
returns catalog.saved
language sql
as $$
    select platform.require('catalog.write');
    select catalog.restore_product(platform.visible('catalog.product', product_id), version, revision);
$$;

comment on function api_admin.restore_product is
'Brings back the content of a revision in product_history, but not its status or bindings.';

grant execute on function api_admin.restore_product to vitrina_admin;
