create function catalog.undone_rows(of_request text)
returns table (entity_type text, entity_id text)
language sql stable
as $$
    select c.entity_type, c.entity_id
    from platform.audit_log l, unnest(catalog.logged_changes(l.request_id)) c
    where (l.entity_type, l.entity_id, l.action) = ('catalog.edit', of_request, 'UNDO')
        and not catalog.is_undone(l.request_id);
$$;

comment on function catalog.undone_rows is
'The rows that undos of a request have put back, while those undos stand.';
