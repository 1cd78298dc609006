create function catalog.restaurants_with_new_ids()
returns setof bigint
language sql stable
as $$
    with several as materialized (
        select known.role, known.owner_id
        from (
            select distinct p.role, p.owner_id, p.item_id, p.size_key from catalog.sold_price p
            union
            select 'DISH', s.variant_id, s.dish_id, platform.uuid_key(s.size_id) from catalog.variant_source s
            union
            select 'MODIFIER', b.option_id, b.modifier_id, platform.uuid_key(null)
            from catalog.option_iiko_binding b
        ) known
        group by 1, 2 having count(*) > 1
    ),
    serving (restaurant_id, role, owner_id, item_id, size_key) as (
        select r.restaurant_id, 'DISH', r.variant_id, r.dish_id, platform.uuid_key(r.size_id)
        from catalog.resolved_variant r
        where r.variant_id = any(array(select x.owner_id from several x where x.role = 'DISH'))
        union all
        select m.restaurant_id, 'MODIFIER', b.option_id, m.modifier_id, platform.uuid_key(null)
        from catalog.option_iiko_binding b join iiko_import.modifier m on m.modifier_id = b.modifier_id
        where b.option_id = any(array(select x.owner_id from several x where x.role = 'MODIFIER'))
            and not exists (
                select from iiko_import.modifier heir
                where (heir.restaurant_id, heir.modifier_id) = (m.restaurant_id, b.replaced_by)
            )
    )
    select distinct s.restaurant_id
    from serving s left join catalog.sold_price p using (restaurant_id, role, owner_id, item_id, size_key)
    where p.restaurant_id is null;
$$;

comment on function catalog.restaurants_with_new_ids is
'The only restaurants that can have inherited prices, found in one pass over the chain.';
