create function api_admin.accept_suggestions(suggestion_ids bigint[])
returns jsonb
language sql
as $$
    select platform.require('catalog.write');
    select to_jsonb(accepted) from catalog.accept_suggestions(suggestion_ids) accepted;
$$;

comment on function api_admin.accept_suggestions is
'Accepts dish and modifier suggestions, all or none. Gives product_ids and option_ids.';

grant execute on function api_admin.accept_suggestions to vitrina_admin;
