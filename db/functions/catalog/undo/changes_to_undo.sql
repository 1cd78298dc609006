create function catalog.changes_to_undo(of_request text)
returns catalog.change[]
language plpgsql security definer
set search_path = ''
as $$
declare
    first record;
begin
    perform platform.invalid('request_id', 'REQUIRED.empty') where coalesce(of_request, '') = '';
    select e.is_reversible, e.created_at into first
    from catalog.request_entries(of_request) e order by e.id limit 1;
    if not found then
        perform platform.refuse(
            case when count(*) = 0 then 404 else 409 end,
            case
                when count(*) = 0 then 'NOT_FOUND.edit'
                when bool_or(l.entity_type = 'catalog.rebinding') then 'CANNOT_UNDO.rebind'
                else 'CANNOT_UNDO.not_catalog'
            end, 'request_id'
        ) from platform.audit_log l where l.request_id = of_request;
    end if;
    perform platform.refuse(409, obstacle, 'request_id')
    from catalog.undo_obstacle(first.is_reversible, first.created_at) obstacle where obstacle is not null;
    return catalog.reverse_changes(catalog.logged_changes(of_request));
end;
$$;

comment on function catalog.changes_to_undo is 'The changes that take a request back, or why there are none.';

grant execute on function catalog.changes_to_undo to vitrina_admin;
