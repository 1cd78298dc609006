create function api_admin.set_product_status(
    product_id bigint, version integer, status catalog.product_status
)
returns catalog.saved
language sql
as $$
    select platform.require('catalog.write');
    select catalog.begin_edit_at_version('catalog.product', product_id, version);
    select platform.invalid('status', 'REQUIRED.empty') where status is null;
    select catalog.set_product_status(array[product_id], status);
    select catalog.saved_row('catalog.product', product_id);
$$;

comment on function api_admin.set_product_status is
'Publishes, unpublishes or archives a product. 422 lists what keeps it from being published.';

grant execute on function api_admin.set_product_status to vitrina_admin;
