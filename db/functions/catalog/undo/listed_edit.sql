create type catalog.listed_edit as (
    id bigint, request_id text, made_at timestamptz, actor text, -- noqa: LT01
    kind text, about text, entry_count bigint, entity_types text [], names text [], fields text [],
    is_undone boolean, obstacle text, may_undo boolean
);

comment on type catalog.listed_edit is
'A request that edited the catalog. Its kind is EDIT, unless it has an entry of the type catalog.edit, whose '
'action and id are then its kind and what it is about.';
