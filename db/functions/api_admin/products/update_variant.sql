create function api_admin.update_variant(
    variant_id bigint, version integer, fields catalog.variant_fields_json
)
returns catalog.saved
language sql
as $$
    select platform.require('catalog.write');
    select catalog.save_variant(catalog.lock_variant(variant_id, version), variant_id, fields, null);
    select (v.id, p.version)::catalog.saved
    from catalog.product_variant v join catalog.product p on p.id = v.product_id where v.id = variant_id;
$$;

comment on function api_admin.update_variant is
'Sets the given fields of a variant. The version, sent and returned, is its product''s.';

grant execute on function api_admin.update_variant to vitrina_admin;
