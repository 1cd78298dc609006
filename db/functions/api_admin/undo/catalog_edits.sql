create function api_admin.catalog_edits(before_id bigint default null, request_id text default null)
returns setof catalog.listed_edit
language sql stable
as $$
    select platform.require('catalog.read');
    select * from catalog.list_edits(before_id, request_id);
$$;

comment on function api_admin.catalog_edits is
'The 30 edits of the catalog before the one with this id, or the one of a request, and whether each '
'can be undone.';

grant execute on function api_admin.catalog_edits to vitrina_admin;
