create function catalog.undo_request(of_request text, decisions jsonb default null)
returns jsonb
language sql
as $$
    select catalog.begin_edit();
    select catalog.take_back(catalog.changes_to_undo(of_request), decisions, 'UNDO', of_request);
$$;

comment on function catalog.undo_request is
'Takes back all that a request did to the catalog, as a new edit.';

grant execute on function catalog.undo_request to vitrina_admin;
