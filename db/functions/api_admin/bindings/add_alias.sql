create function api_admin.add_alias(variant_id bigint, dish_id uuid, size_id uuid default null)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select catalog.add_alias(platform.visible('catalog.product_variant', variant_id), dish_id, size_id)
    where not platform.is_repeat(row(variant_id, dish_id, size_id));
$$;

comment on function api_admin.add_alias is
'Lets a variant be this dish too, in restaurants where its own is not OK.';

grant execute on function api_admin.add_alias to vitrina_admin;
