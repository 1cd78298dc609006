create type catalog.incident_cause as (
    key text,
    type text,
    item catalog.sold_item,
    since timestamptz,
    details jsonb
);

comment on type catalog.incident_cause is
'One restaurant''s reason for an incident. Its key is the same in all.';
