create function platform.check_request()
returns void
language plpgsql stable security definer
set search_path = ''
as $$
declare
    headers jsonb := nullif(current_setting('request.headers', true), '')::jsonb;
begin
    -- An upload's body and query are its own.
    if current_setting('request.path', true) ~ '^/rpc/upload_(image|video)$' then
        return;
    end if;
    -- PostgREST would make the first call of the list, drop the rest and answer 200.
    if headers ? 'x-body-is-list' then
        perform platform.invalid(null, 'INVALID_VALUE', 'Send one JSON object, not a list.');
    end if;
    if current_setting('role') = 'vitrina_anon' then
        perform platform.check_anonymous_query(coalesce(headers ->> 'x-query', ''));
    end if;
    -- Set here and not on the role, it leaves out the wait for an upgrade.
    if 'api_storefront' in (headers ->> 'accept-profile', headers ->> 'content-profile') then
        perform set_config('statement_timeout', '3s', true);
    end if;
    if headers ? 'x-query' then
        perform platform.check_query(
            headers ->> 'accept-profile', current_setting('request.path'), headers ->> 'x-query'
        );
    end if;
end;
$$;

comment on function platform.check_request is
'Refuses what PostgREST would misreport or what costs too much, and gives the storefront a short timeout. '
'nginx sends the query and the kind of body as headers.';

grant usage on schema platform to vitrina_guest;
grant execute on function platform.check_request to vitrina_anon, vitrina_guest, vitrina_staff;
