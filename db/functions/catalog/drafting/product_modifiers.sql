create function catalog.product_modifiers(product_ids bigint[], only_restaurant bigint default null)
returns table (product_id bigint, modifier_id uuid)
language sql stable
-- A caller turns them off, and each dish would then read the whole chain's modifiers.
set enable_nestloop = on
-- In another order, a dish's links may be sought by trying every modifier of its restaurant.
set join_collapse_limit = 1
as $$
    with dish as materialized (
        select v.product_id, min(d.id) as id, min(d.restaurant_id) as restaurant_id
        from catalog.product_variant v
        join catalog.variant_source s on s.variant_id = v.id
        cross join lateral (
            select x.id, x.restaurant_id, x.dish_id, x.size_id, x.state from iiko_import.dish x
            where x.dish_id = s.dish_id and x.size_id is not distinct from s.size_id
                and x.restaurant_id = only_restaurant is not false
            offset 0
        ) d
        join restaurant.restaurant r on r.id = d.restaurant_id
        where v.product_id = any(product_ids) and d.state <> 'MISSING'
        -- Restaurants on one menu have the same modifiers, so one stands for them.
        group by v.product_id, d.dish_id, d.size_id, r.iiko_connection_id, r.iiko_external_menu_id
    )
    select distinct d.product_id, m.modifier_id
    from dish d, lateral (
        -- Dish by dish, so that the links of the other restaurants are not read.
        select x.modifier_id from iiko_import.dish_modifier x
        where x.imported_dish_id = d.id and x.state <> 'MISSING' offset 0
    ) m;
$$;

comment on function catalog.product_modifiers is
'The modifiers that iiko offers with each product''s dishes, in the chain or in one restaurant.';

grant execute on function catalog.product_modifiers to vitrina_admin;
