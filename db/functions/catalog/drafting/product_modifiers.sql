create function catalog.product_modifiers(product_ids bigint[])
returns table (product_id bigint, modifier_id uuid)
language sql stable
as $$
    with dish as materialized (
        select v.product_id, min(d.id) as id, min(d.restaurant_id) as restaurant_id
        from catalog.product_variant v
        join catalog.variant_source s on s.variant_id = v.id
        join iiko_import.dish d on d.dish_id = s.dish_id and d.size_id is not distinct from s.size_id
        join restaurant.restaurant r on r.id = d.restaurant_id
        where v.product_id = any(product_ids) and d.state <> 'MISSING'
        -- Restaurants on one menu have the same modifiers, so one stands for them.
        group by v.product_id, d.dish_id, d.size_id, r.iiko_connection_id, r.iiko_external_menu_id
    )
    select distinct d.product_id, m.modifier_id
    from dish d join iiko_import.dish_modifier m on m.imported_dish_id = d.id
    where m.state <> 'MISSING';
$$;

comment on function catalog.product_modifiers is
'The modifiers that iiko offers with each product''s dishes.';

grant execute on function catalog.product_modifiers to vitrina_admin;
