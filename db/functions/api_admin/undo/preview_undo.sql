create function api_admin.preview_undo(request_id text, decisions jsonb default null, skip integer default 0)
returns jsonb
language sql
as $$
    select platform.require('catalog.read');
    select catalog.show_changes(catalog.changes_to_undo(btrim(request_id)), decisions, skip);
$$;

comment on function api_admin.preview_undo is
'What undo_request would change, and its conflicts. It changes nothing. It gives the total, 25 "subjects" '
'from "skip", up to 200 "conflicts", any "refusal" and can_apply. A conflict is CHANGED, EDITED, USED or '
'RIVAL, or else TAKEN, GONE or NEEDS_GONE, which cannot be overwritten.';

grant execute on function api_admin.preview_undo to vitrina_admin;
