create function catalog.binding_snapshot(dish iiko_import.dish)
returns jsonb
language sql stable
return catalog.dish_snapshot(dish) || jsonb_build_object(
    'description', (dish).description,
    'nutrition', (dish).source_data -> 'nutrition',
    'accounting_group_id', (dish).source_data #> '{accounting_group,id}',
    'category_ids', jsonb_path_query_array((dish).source_data, '$.categories[*].id ? (@ != null)')
);

comment on function catalog.binding_snapshot is
'All that a binding keeps of its dish. Incidents and matching use only the dish_snapshot within it.';

grant execute on function catalog.binding_snapshot to vitrina_admin;
