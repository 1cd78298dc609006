create function catalog.find_change_causes(of_restaurant bigint, items catalog.sold_item[])
returns setof catalog.incident_cause
language sql stable
as $$
    with item as materialized (
        select i as whole, i.*, b.name as old_name, coalesce(h.price, b.price) as old_price
        from unnest(items) i
        left join catalog.baseline b on b.restaurant_id = of_restaurant
            and (b.role, b.item_id, b.size_key) = (i.role, i.item_id, platform.uuid_key(i.size_id))
        left join catalog.inherited_prices(of_restaurant) h
            on (h.role, h.owner_id, h.item_id) = (i.role, coalesce(i.variant_id, i.option_id), i.item_id)
    )
    select 'PRICE_JUMP ' || catalog.cause_subject_key(i.whole), 'PRICE_JUMP', i.whole, now(),
        jsonb_build_object('old_price', platform.minor_units(i.old_price))
    from item i where catalog.is_price_jump(i.old_price, i.price)
    union all
    -- A dish's sizes share its name.
    select concat_ws(' ', 'NAME_CHANGED', i.role, i.item_id, i.product_id), 'NAME_CHANGED', i.whole, now(),
        jsonb_build_object('old_name', i.old_name)
    from item i where i.old_name <> i.name and catalog.fold_text(i.old_name) <> catalog.fold_text(i.name);
$$;

comment on function catalog.find_change_causes is
'The items whose price has jumped from its baseline, or whose name has changed.';
