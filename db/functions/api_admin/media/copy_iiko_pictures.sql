create function api_admin.copy_iiko_pictures(
    product_ids bigint[] default null, option_ids bigint[] default null
)
returns jsonb
language sql
as $$
    select platform.require('catalog.write');
    select to_jsonb(started) from catalog.copy_iiko_pictures(product_ids, option_ids) started;
$$;

comment on function api_admin.copy_iiko_pictures is
'Starts to copy iiko''s pictures for these products and options, or all, that have none. Counts each kind.';

grant execute on function api_admin.copy_iiko_pictures to vitrina_admin;
