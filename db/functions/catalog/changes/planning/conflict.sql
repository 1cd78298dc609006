create type catalog.conflict as (
    kind text, entity_type text, entity_id text, field text, present jsonb, wanted jsonb, -- noqa: LT01
    can_overwrite boolean, remedy catalog.change, id text, decision text
);

comment on type catalog.conflict is
'Where a change meets a later one. The decision is "keep" or "overwrite", which also applies the remedy. '
'Keeping leaves out the field, or the whole row if no field is named.';
