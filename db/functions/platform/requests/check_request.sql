create function platform.check_request()
returns void
language plpgsql stable security definer
set search_path = ''
as $$
declare
    headers jsonb := nullif(current_setting('request.headers', true), '')::jsonb;
    api text := coalesce(headers ->> 'accept-profile', headers ->> 'content-profile');
    endpoint text := split_part(current_setting('request.path', true), '/', -1);
    query text := headers ->> 'x-query';
    parameters text[];
begin
    -- Set here and not on the role, it leaves out the wait for an upgrade.
    if api = 'api_storefront' then
        perform set_config('statement_timeout', '3s', true);
    end if;
    -- An upload's body and query are its own.
    if endpoint in ('upload_image', 'upload_video', 'upload_catalog', 'upload_guests') then
        return;
    end if;
    -- PostgREST would make the first call of the list, drop the rest and answer 200.
    if headers ? 'x-body-is-list' then
        perform platform.invalid(null, 'INVALID_VALUE.list_body');
    end if;
    -- Most queries are a few plain words, in which there is nothing to check.
    if query !~ '^(\w+=(eq\.)?([\w+-]|%20|%[89A-F]\w)*(&|$)){0,8}$' or endpoint = 'menu_snapshots' then
        parameters := array(
            select case when parameter ~ '%' then platform.percent_decode(parameter) else parameter end
            from string_to_table(translate(query, '+;', ' &'), '&') parameter
        );
        perform platform.check_query(endpoint, parameters);
        perform platform.check_operators(api, endpoint, parameters);
    end if;
end;
$$;

comment on function platform.check_request is
'Refuses what PostgREST would misreport or what costs too much, and gives the storefront a short timeout. '
'nginx sends the query and the kind of body as headers.';

grant usage on schema platform to vitrina_guest;
grant execute on function platform.check_request to vitrina_anon, vitrina_guest, vitrina_staff;
