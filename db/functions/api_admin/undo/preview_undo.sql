create function api_admin.preview_undo(request_id text, decisions jsonb default null, skip integer default 0)
returns jsonb
language sql
as $$
    select platform.require('catalog.read');
    select catalog.show_changes(catalog.changes_to_undo(btrim(request_id)), decisions, skip);
$$;

comment on function api_admin.preview_undo is
'What undo_request would change, and its conflicts. It changes nothing.';

grant execute on function api_admin.preview_undo to vitrina_admin;
