create function catalog.describe_item(
    is_modifier boolean, wanted uuid, wanted_size uuid, of_restaurant bigint default null
)
returns jsonb
language sql stable
as $$
    select case when is_modifier then (
        select jsonb_build_object(
            'modifier_id', m.modifier_id, 'name', m.name, 'sku', m.sku,
            'price', platform.minor_units(m.price)
        )
        from iiko_import.modifier m
        where m.modifier_id = wanted and m.restaurant_id between coalesce(of_restaurant, 0)
            and coalesce(of_restaurant, 9223372036854775807)
        order by m.restaurant_id limit 1
    ) else (
        select catalog.dish_snapshot(d) from iiko_import.dish d
        where d.dish_id = wanted and d.restaurant_id between coalesce(of_restaurant, 0)
            and coalesce(of_restaurant, 9223372036854775807)
            and d.size_id is not distinct from wanted_size
        order by d.restaurant_id limit 1
    ) end;
$$;

comment on function catalog.describe_item is
'The last good state of a dish or modifier, even a missing one, here or in the first restaurant to have it.';

grant execute on function catalog.describe_item to vitrina_staff;
