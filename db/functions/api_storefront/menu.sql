create function api_storefront.menu(restaurant text default null)
returns public."*/*" -- noqa: RF05
language plpgsql stable security definer
set search_path = ''
as $$
declare
    public_id bigint := storefront.public_id(restaurant);
    snapshot storefront.menu_snapshot;
begin
    -- A function that returned the row would unpack its payload, which a 304 does not need.
    select * into snapshot from storefront.menu_snapshot s where s.restaurant_id = public_id;
    if not found then
        snapshot := storefront.current_snapshot(restaurant);
    end if;
    return storefront.reply_unless_known(snapshot.etag, snapshot.payload);
end;
$$;

comment on function api_storefront.menu is 'A restaurant''s whole menu, with prices in minor units.';

grant execute on function api_storefront.menu to vitrina_anon;
