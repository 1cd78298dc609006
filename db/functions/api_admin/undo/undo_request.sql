create function api_admin.undo_request(request_id text, decisions jsonb default null)
returns jsonb
language sql
as $$
    select platform.require('catalog.read');
    select case
        when platform.is_repeat(row(request_id, decisions)) then platform.kept_reply()
        else platform.keep_reply(catalog.undo_request(btrim(request_id), decisions))
    end;
$$;

comment on function api_admin.undo_request is
'Undoes the edit that had this X-Request-Id, with the permission that it needed. 409 lists the conflicts. '
'It is CANNOT_UNDO if the edit is too old, is a rebind or no edit of the catalog, or nothing is left to '
'change.';

grant execute on function api_admin.undo_request to vitrina_admin;
