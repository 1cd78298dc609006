create function storefront.last_change(entity text, entity_ids bigint[], field text)
returns table (since timestamptz, author text, audit_id bigint)
language sql stable
as $$
    select a.created_at, a.actor, a.id from platform.audit_log a
    where a.entity_type = entity and a.entity_id = any(entity_ids::text[]) and a.diff ? field
    order by a.id desc limit 1;
$$;

comment on function storefront.last_change is 'Who last set a field of any of these rows, by the audit log.';
