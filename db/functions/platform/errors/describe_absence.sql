create function platform.describe_absence(target regclass, row_id bigint)
returns text
language sql stable security definer
set search_path = ''
as $$
    select coalesce((
        -- Only the log still knows the name, and most editors may not read the log itself.
        select format(a.by_name, known.name)
        from platform.audit_log l,
            coalesce(l.diff #>> '{name,before}', l.diff #>> '{original_name,before}') known (name)
        where (l.entity_type, l.entity_id, l.action) = (target::text, row_id::text, 'DELETE')
            and known.name is not null and platform.is_in_scope(null)
        order by l.id desc limit 1
    ), format(coalesce(a.by_id, 'There is no record %s.'), coalesce(row_id::text, 'null')))
    from pg_class c left join platform.absence a on a.table_name = c.relname
    where c.oid = target;
$$;

comment on function platform.describe_absence is
'Says what kind of row is missing. Only head office is told the name of a deleted one.';

grant execute on function platform.describe_absence to vitrina_staff;
