create function iiko_import.set_menu(restaurant_id bigint, menu text)
returns void
language plpgsql security definer
set search_path = ''
as $$
declare
    target restaurant.restaurant := iiko_import.lock_restaurant(restaurant_id);
    why_none text := (
        select platform.say(s.error) from iiko_import.sync_state s
        where (s.connection_id, s.job) = (target.iiko_connection_id, 'MENU_LIST')
        and s.error_code = 'NO_EXTERNAL_MENUS' and not exists (
            select from iiko_import.external_menu m
            where m.connection_id = s.connection_id and m.missing_since is null
        )
    );
begin
    if why_none is not null and (menu is not null or target.iiko_external_menu_id is null) then
        perform platform.invalid(null, 'NOTHING_TO_CHOOSE.no_menus', jsonb_build_object('cause', why_none));
    end if;
    update restaurant.restaurant r
    set iiko_external_menu_id = (
        select iiko_import.resolve_choice(
            'menu', menu, r.iiko_external_menu_id, jsonb_object_agg(m.id, m.name)
        )
        from iiko_import.external_menu m
        where m.connection_id = r.iiko_connection_id and m.missing_since is null
    )
    where r.id = target.id;
    perform iiko_import.request_job(target.iiko_connection_id, 'MENU', 'SCHEDULE', array[target.id]);
end;
$$;

comment on function iiko_import.set_menu is 'Gives a restaurant one of the menus that iiko lists.';

grant execute on function iiko_import.set_menu to vitrina_staff;
