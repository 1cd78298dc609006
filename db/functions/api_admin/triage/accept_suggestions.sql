create function api_admin.accept_suggestions(suggestion_ids bigint[])
returns jsonb
language sql
as $$
    select platform.require('catalog.write');
    select case
        when platform.is_repeat(row(suggestion_ids)) then platform.kept_reply()
        else platform.keep_reply((select to_jsonb(a) from catalog.accept_suggestions(suggestion_ids) a))
    end;
$$;

comment on function api_admin.accept_suggestions is
'Accepts dish and modifier suggestions, all or none. Gives product_ids and option_ids. It is 409 '
'STALE_LIST if one is no longer suggested, and NO_CLEAR_CANDIDATE if two would replace the same thing.';

grant execute on function api_admin.accept_suggestions to vitrina_admin;
