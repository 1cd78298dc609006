create function api_admin.audit_history(entity_type text, entity_id text)
returns setof api_admin.audit_log
language sql stable
as $$
    select a.*
    -- Signing in changes nothing about a person.
    from unnest(platform.history_ids($1, $2, '{iam.session}')) h (id)
    join api_admin.audit_log a on a.id = h.id
    where platform.require('audit.read');
$$;

comment on function api_admin.audit_history is
'The entries about one record and its parts, such as a person''s roles or a product''s variants. It '
'leaves out sign-ins. Counting names every entry, so read a long history with "Prefer: count=none".';

grant execute on function api_admin.audit_history to vitrina_admin;
