create function api_storefront.menu(restaurant text default null, due_at text default null)
returns public."*/*" -- noqa: RF05
language plpgsql stable security definer
set search_path = ''
as $$
declare
    public_id bigint := storefront.public_id(restaurant);
    moment timestamptz := ordering.find_other_moment(public_id, due_at);
    snapshot storefront.menu_snapshot;
begin
    -- A function that returned the row would unpack its payload, which a 304 does not need.
    select * into snapshot from storefront.menu_snapshot s where s.restaurant_id = public_id;
    if not found then
        snapshot := storefront.current_snapshot(restaurant);
    end if;
    if moment is not null then
        select n.etag, n.payload into snapshot.etag, snapshot.payload from storefront.number_menu(
            (storefront.render_now(storefront.current_content(), public_id, moment => moment)).menu,
            snapshot.revision
        ) n;
    end if;
    return storefront.reply_unless_known(snapshot.etag, snapshot.payload);
end;
$$;

comment on function api_storefront.menu is
'A restaurant''s whole menu, with prices in minor units. With due_at, as it will be at that time.';

grant execute on function api_storefront.menu to vitrina_anon;
