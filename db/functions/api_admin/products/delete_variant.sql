create function api_admin.delete_variant(variant_id bigint, version integer)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select catalog.lock_variant(variant_id, version);
    delete from catalog.product_variant v where v.id = variant_id;
$$;

comment on function api_admin.delete_variant is
'Deletes a variant, at its product''s version. The product''s history keeps it.';

grant execute on function api_admin.delete_variant to vitrina_admin;
