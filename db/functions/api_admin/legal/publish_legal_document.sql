create function api_admin.publish_legal_document(kind text, version integer)
returns integer
language sql
as $$
    select platform.require('legal.write');
    select customer.publish_draft(kind, version);
$$;

comment on function api_admin.publish_legal_document is
'Publishes a draft, at its version, for good. Returns the published version.';

grant execute on function api_admin.publish_legal_document to vitrina_admin;
