create function sync_restaurants()
returns timestamptz
language plpgsql
as $$
declare
    asked_at timestamptz := clock_timestamp();
begin
    perform platform.require('sync.run');
    if platform.is_in_scope(null) then
        return iiko_import.request_sync();
    end if;
    perform iiko_import.request_sync(own.id) from (
        select r.id from restaurant.restaurant r where r.status = 'ACTIVE' order by r.iiko_connection_id
    ) own;
    if not found then
        perform platform.refuse(409, 'NOT_ACTIVE.no_restaurant');
    end if;
    return asked_at;
end;
$$;

comment on function sync_restaurants is
'Asks for the menu and stop list of all one''s active restaurants now.';

grant execute on function sync_restaurants to vitrina_staff;
