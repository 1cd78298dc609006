create type catalog.change as (entity_type text, entity_id text, before jsonb, after jsonb);

comment on type catalog.change is
'What becomes of one row, named as the audit log names it. before is null for a new row, after for a '
'deleted one. Otherwise both hold the fields that change.';
