create function catalog.find_causes(of_restaurant bigint, items catalog.sold_item[])
returns catalog.cause[]
language sql stable
as $$
    select array(
        select (c.key, c.type, c.item, c.since, c.details || jsonb_build_object(
            'item_id', (c.item).item_id, 'size_id', (c.item).size_id,
            'name', (c.item).name, 'price', platform.minor_units((c.item).price)
        ))::catalog.cause
        from (
            select * from catalog.missing_causes(of_restaurant, items)
            union all
            select * from catalog.fault_causes(of_restaurant, items)
            union all
            select * from catalog.change_causes(of_restaurant, items)
            union all
            select * from catalog.description_causes(of_restaurant, items)
            union all
            select * from catalog.empty_group_causes(of_restaurant, items)
        ) c
    );
$$;

comment on function catalog.find_causes is 'All that needs a person in one restaurant now, past its grace.';
