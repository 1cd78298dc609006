create function api_storefront.menu(restaurant text default null)
returns public."*/*" -- noqa: RF05
language plpgsql stable security definer
set search_path = ''
as $$
declare
    public_id bigint := storefront.public_id(restaurant);
    snapshot storefront.menu_snapshot;
    known text := nullif(current_setting('request.headers', true), '')::json ->> 'if-none-match';
begin
    -- A function that returned the row would unpack its payload, which a 304 does not need.
    select * into snapshot from storefront.menu_snapshot s where s.restaurant_id = public_id;
    if not found then
        snapshot := storefront.current_snapshot(restaurant);
    end if;
    perform set_config('response.headers', jsonb_build_array(
        jsonb_build_object('Content-Type', 'application/json; charset=utf-8'),
        jsonb_build_object('Cache-Control', 'no-cache'),
        jsonb_build_object('ETag', snapshot.etag)
    )::text, true);
    -- Compression makes the ETag weak, so W/ before it must still match.
    if strpos(known, snapshot.etag) > 0 then
        perform set_config('response.status', '304', true);
        return ''::bytea;
    end if;
    -- A replica may be the one that is behind, so only the primary replaces a cached menu.
    if known is not null and pg_is_in_recovery() then
        perform set_config('response.status', '503', true);
        return ''::bytea;
    end if;
    -- In the client's encoding, UTF-8. Unlike convert_to, it does not validate every byte again.
    return textsend(snapshot.payload);
end;
$$;

comment on function api_storefront.menu is 'A restaurant''s whole menu, with prices in minor units.';

grant execute on function api_storefront.menu to vitrina_anon;
