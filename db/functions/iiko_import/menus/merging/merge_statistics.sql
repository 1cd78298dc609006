create function iiko_import.merge_statistics(
    good bigint, created bigint, updated bigint, troubled iiko_import.entity_state[]
)
returns jsonb
language sql stable
return jsonb_build_object(
    'created', created,
    'updated', updated,
    'unchanged', good - created - updated,
    'invalid', cardinality(array_positions(troubled, 'INVALID')),
    'missing', cardinality(array_positions(troubled, 'MISSING'))
);

comment on function iiko_import.merge_statistics is 'What a run did to the rows of one table.';
