create function catalog.list_references(steps catalog.change[])
returns table (
    entity_type text, entity_id text, field text, target text, old_id text, new_id text,
    is_needed boolean, is_whole boolean, is_extended boolean
)
language sql stable
as $$
    with link as materialized (
        select k.*, k.field = any(t.wholes) as is_whole
        from platform.foreign_key k join platform.changeable_table t on t.name = k.source
    )
    select s.entity_type, s.entity_id, k.field, k.target, s.before ->> k.field, s.after ->> k.field,
        k.is_required or k.is_part, k.is_whole, k.leads_key and not k.is_of_link_table
    from unnest(steps) s join link k on k.source = s.entity_type
    where coalesce(s.before ->> k.field, s.after ->> k.field) is not null;
$$;

comment on function catalog.list_references is 'The rows that each step''s row refers to, before and after.';
