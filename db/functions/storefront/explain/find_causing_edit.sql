create function storefront.find_causing_edit(
    code text, variant storefront.offered_variant, place restaurant.restaurant
)
returns table (since timestamptz, author text)
language sql stable
as $$
    with item as (
        select x.grid_item_id, i.grid_id
        from catalog.grid_product_item x join catalog.grid_item i on i.id = x.grid_item_id
        where x.product_id = variant.product_id
    ),
    product as (select p.* from catalog.product p where p.id = variant.product_id),
    category as (
        select array_agg(c.id) || array_agg(c.parent_id) as ids
        from item x join catalog.category c on c.grid_id = x.grid_id
    ),
    suspect (code, entity, ids, field) as (
        values ('DRAFT', 'catalog.product', array[variant.product_id], 'status'),
            ('ARCHIVED', 'catalog.product', array[variant.product_id], 'status'),
            ('SECRET', 'catalog.product', array[variant.product_id], 'is_secret'),
            ('ALCOHOL', 'catalog.product', array[variant.product_id], 'is_alcohol'),
            ('NOT_YET_ON_SALE', 'catalog.product', array[variant.product_id], 'on_sale_from'),
            ('NO_LONGER_ON_SALE', 'catalog.product', array[variant.product_id], 'on_sale_until'),
            ('SOLD_ELSEWHERE', 'catalog.product', array[variant.product_id], 'only_in_cities'),
            ('SOLD_ELSEWHERE', 'catalog.product', array[variant.product_id], 'only_in_group_ids'),
            ('HIDDEN_IN_PLACE', 'catalog.product', array[variant.product_id], 'hidden_in_cities'),
            ('HIDDEN_IN_PLACE', 'catalog.product', array[variant.product_id], 'hidden_in_group_ids'),
            (
                'SOLD_ELSEWHERE', 'catalog.restaurant_group', (select only_in_group_ids from product),
                'restaurant_ids'
            ),
            (
                'HIDDEN_IN_PLACE', 'catalog.restaurant_group', (select hidden_in_group_ids from product),
                'restaurant_ids'
            ),
            ('VARIANT_DISABLED', 'catalog.product_variant', array[variant.variant_id], 'enabled'),
            -- A rebind keeps the old dish as an alias, so only removing one takes a dish from a restaurant.
            ('NEVER_IMPORTED', 'catalog.variant_alias', array(
                select a.entity_id::bigint from platform.audit_log a
                join iiko_import.dish d on d.restaurant_id = place.id
                    and d.dish_id::text = a.diff #>> '{iiko_dish_id,before}'
                    and d.size_id::text is not distinct from a.diff #>> '{iiko_size_id,before}'
                where find_causing_edit.code = 'NEVER_IMPORTED' and a.entity_type = 'catalog.variant_alias'
                    and a.diff #> '{variant_id,before}' = to_jsonb(variant.variant_id)
            ), 'variant_id'),
            ('OUT_OF_HOURS', 'catalog.product', array[variant.product_id], 'hours'),
            ('OUT_OF_HOURS', 'catalog.category', (select ids from category), 'hours'),
            ('NEVER_IN_IIKO_HOURS', 'catalog.product', array[variant.product_id], 'hours'),
            ('NEVER_IN_IIKO_HOURS', 'catalog.category', (select ids from category), 'hours'),
            ('UNPLACED', 'catalog.product', array[variant.product_id], 'id'),
            ('UNPLACED', 'catalog.category', (select ids from category), 'enabled'),
            ('UNPLACED', 'catalog.category', (select ids from category), 'parent_id'),
            -- A category that was deleted, or given another grid.
            ('UNPLACED', 'catalog.category', array(
                select a.entity_id::bigint from platform.audit_log a
                where find_causing_edit.code = 'UNPLACED' and a.entity_type = 'catalog.category'
                    and a.diff #> '{grid_id,before}' in (select to_jsonb(x.grid_id) from item x)
            ), 'grid_id'),
            ('UNPLACED', 'catalog.grid_item', array(select x.grid_item_id from item x), 'starts_at'),
            ('UNPLACED', 'catalog.grid_item', array(select x.grid_item_id from item x), 'ends_at'),
            ('UNPLACED', 'catalog.grid_item', array(select x.grid_item_id from item x), 'local_starts_at'),
            ('UNPLACED', 'catalog.grid_item', array(select x.grid_item_id from item x), 'local_ends_at'),
            ('UNPLACED', 'catalog.grid_product_item', array(
                select a.entity_id::bigint from platform.audit_log a
                where find_causing_edit.code = 'UNPLACED' and a.entity_type = 'catalog.grid_product_item'
                    and a.diff #> '{product_id,before}' = to_jsonb(variant.product_id)
            ), 'product_id'),
            ('RESTAURANT_OFF', 'restaurant.restaurant', array[place.id], 'status'),
            ('RESTAURANT_OFF', 'franchise.franchisee', array(
                select o.franchisee_id from franchise.connection_owner o
                where o.connection_id = place.iiko_connection_id and not o.is_active
            ), 'status')
    )
    select c.since, c.author from suspect s, storefront.last_change(s.entity, s.ids, s.field) c
    where s.code = find_causing_edit.code order by c.audit_id desc limit 1;
$$;

comment on function storefront.find_causing_edit is
'The latest edit that could have given a variant this reason.';
