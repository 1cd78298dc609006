create function api_admin.add_variant(
    product_id bigint, version integer, dish_id uuid, size_id uuid default null,
    fields catalog.variant_fields_json default '{}'
)
returns catalog.saved
language plpgsql
as $$
declare
    added_id bigint;
begin
    perform platform.require('catalog.write');
    if platform.is_repeat(row(product_id, dish_id, size_id, fields)) then
        return catalog.kept_save_reply();
    end if;
    perform catalog.begin_edit_at_version('catalog.product', product_id, version);
    perform catalog.require_dish(dish_id, size_id, product_id);
    added_id := catalog.save_variant(
        product_id, null, fields, jsonb_build_object('iiko_dish_id', dish_id, 'iiko_size_id', size_id)
    );
    return platform.keep_reply(
        (added_id, (catalog.saved_row('catalog.product', product_id)).version)::catalog.saved
    );
end;
$$;

comment on function api_admin.add_variant is
'Adds a variant bound to an iiko dish. Gives its id, and the product''s new version.';

grant execute on function api_admin.add_variant to vitrina_admin;
