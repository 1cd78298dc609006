create function iiko_import.count_contents(
    run iiko_import.import_run,
    dishes iiko_import.checked_dish[],
    links iiko_import.checked_link[]
)
returns jsonb
language sql stable
-- An array is taken for ten rows, so each stored dish would be compared with every checked one.
set enable_nestloop = off
as $$
    select jsonb_build_object(
        'categories', (
            select count(distinct coalesce(k ->> 'id', k ->> 'name'))
            from unnest(dishes) c, jsonb_array_elements(c.source_data -> 'categories') k where c.is_chosen
        ),
        'groups', (select count(*) from (select distinct l.group_id from unnest(links) l) g where g is not null),
        'prices', jsonb_build_object(
            'created', count(*) filter (where d.id is null),
            'updated', count(*) filter (where d.price <> c.price),
            'unchanged', count(*) filter (where d.price = c.price)
        )
    )
    from unnest(dishes) c
    left join iiko_import.imported_dish d on d.restaurant_id = run.restaurant_id
        and (d.dish_id, platform.uuid_key(d.size_id)) = (c.dish_id, platform.uuid_key(c.size_id))
    where c.is_chosen and c.problem is null;
$$;

comment on function iiko_import.count_contents is
'A reply''s categories and modifier groups, and how its good dishes'' prices differ from the stored ones.';
