create function api_admin.update_legal_document(kind text, version integer, text text)
returns void
language sql
as $$
    select platform.require('legal.write');
    select customer.save_draft(kind, version, text);
$$;

comment on function api_admin.update_legal_document is
'Sets a draft''s text, at its version. Guests see no change.';

grant execute on function api_admin.update_legal_document to vitrina_admin;
