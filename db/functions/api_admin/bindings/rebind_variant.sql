create function api_admin.rebind_variant(variant_id bigint, dish_id uuid, size_id uuid default null)
returns bigint
language sql
as $$
    select platform.require('catalog.write');
    select case
        when platform.is_repeat(row(variant_id, dish_id, size_id)) then platform.kept_reply()::bigint
        else platform.keep_reply(
            catalog.rebind_variant(platform.visible('catalog.product_variant', variant_id), dish_id, size_id)
        )
    end;
$$;

comment on function api_admin.rebind_variant is
'Points a variant at another dish across the chain, keeping all content. Gives the id to undo it by.';

grant execute on function api_admin.rebind_variant to vitrina_admin;
