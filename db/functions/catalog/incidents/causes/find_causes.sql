create function catalog.find_causes(of_restaurant bigint, items catalog.sold_item[])
returns catalog.incident_cause[]
language sql stable
as $$
    select array(
        select (c.key, c.type, c.item, c.since, c.details || jsonb_build_object(
            'item_id', (c.item).item_id, 'size_id', (c.item).size_id,
            'name', (c.item).name, 'price', platform.minor_units((c.item).price)
        ))::catalog.incident_cause
        from (
            select * from catalog.find_missing_causes(of_restaurant, items)
            union all
            select * from catalog.find_fault_causes(of_restaurant, items)
            union all
            select * from catalog.find_change_causes(of_restaurant, items)
            union all
            select * from catalog.find_description_causes(of_restaurant, items)
            union all
            select * from catalog.find_empty_group_causes(of_restaurant, items)
        ) c
    );
$$;

comment on function catalog.find_causes is 'All that needs a person in one restaurant now, past its grace.';
