create function catalog.is_undone(of_request text)
returns boolean
language plpgsql stable
as $$
begin
    return exists (
        select from (
            select l.request_id from platform.audit_log l
            where (l.entity_type, l.entity_id, l.action) = ('catalog.edit', of_request, 'UNDO')
                and l.request_id <> of_request
            order by l.id desc limit 1
        ) undoing
        where not catalog.is_undone(undoing.request_id)
    );
end;
$$;

comment on function catalog.is_undone is 'Whether a request has been undone, and that undo still stands.';
