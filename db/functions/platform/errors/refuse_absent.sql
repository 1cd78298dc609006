create function platform.refuse_absent(
    status integer, target regclass, row_id bigint, field text default null
)
returns void
language sql stable security definer
set search_path = ''
as $$
    select platform.refuse(
        status, coalesce(w.reason, 'NOT_FOUND.record'), field,
        jsonb_build_object('id', coalesce(to_jsonb(row_id), '"null"'), 'name', deleted.name)
    )
    from pg_class c
    left join (
        -- Only the log still knows the name, and most editors may not read the log itself.
        select known.name
        from platform.audit_log l,
            coalesce(l.diff #>> '{name,before}', l.diff #>> '{original_name,before}') known (name)
        where (l.entity_type, l.entity_id, l.action) = (target::text, row_id::text, 'DELETE')
            and known.name is not null and platform.is_in_scope(null)
        order by l.id desc limit 1
    ) deleted on exists (select from platform.wording x where x.reason = 'NOT_FOUND.deleted_' || c.relname)
    left join platform.wording w
        on w.reason = case when deleted.name is null then 'NOT_FOUND.' else 'NOT_FOUND.deleted_' end
            || c.relname
    where c.oid = target;
$$;

comment on function platform.refuse_absent is
'Says what kind of row is missing. Only head office is told the name of a deleted one.';

grant execute on function platform.refuse_absent to vitrina_staff;
