create function api_admin.offered_options(product_id bigint)
returns bigint[]
language sql stable
as $$
    select platform.require('catalog.read');
    select array(
        select distinct b.option_id
        from catalog.product_modifiers(array[platform.visible('catalog.product', $1)]) m
        join catalog.option_iiko_binding b on b.modifier_id = m.modifier_id
        order by b.option_id
    );
$$;

comment on function api_admin.offered_options is
'The options whose modifiers iiko has on a product''s dishes, attached or not.';

grant execute on function api_admin.offered_options to vitrina_admin;
