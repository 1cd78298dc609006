create type catalog.compared_row as (
    entity_type text, entity_id text, expected jsonb, present jsonb, wanted jsonb -- noqa: LT01
);

comment on type catalog.compared_row is
'A whole row: as a change expects it, as it is now, and as the change would leave it.';
