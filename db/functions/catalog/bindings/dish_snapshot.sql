create function catalog.dish_snapshot(dish iiko_import.dish)
returns jsonb
language sql stable
return jsonb_build_object(
    'dish_id', (dish).dish_id, 'size_id', (dish).size_id, 'name', (dish).name, 'sku', (dish).sku,
    'price', platform.minor_units((dish).price),
    'size_name', (dish).source_data -> 'size_name',
    'weight', (dish).source_data -> 'weight',
    'accounting_group', (dish).source_data #> '{accounting_group,name}',
    'category', (dish).source_data #> '{categories,0,name}'
);

comment on function catalog.dish_snapshot is 'What a person needs to recognise a dish by.';

grant execute on function catalog.dish_snapshot to vitrina_staff;
