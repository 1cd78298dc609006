create function api_admin.iiko_details(product_id bigint)
returns setof storefront.iiko_detail
language sql stable
as $$
    select platform.require('catalog.read');
    select * from storefront.list_iiko_details(platform.visible('catalog.product', product_id));
$$;

comment on function api_admin.iiko_details is
'Each text and schedule that iiko gives a product''s variants, and in how many active restaurants.';

grant execute on function api_admin.iiko_details to vitrina_admin;
