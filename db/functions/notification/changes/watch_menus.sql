create function notification.watch_menus()
returns trigger
language plpgsql
as $$
begin
    perform notification.publish_if_wanted('menu.changed', new.restaurant_id);
    return null;
end;
$$;

comment on function notification.watch_menus is 'Announces a menu with new content.';

create trigger announce_menu after insert or update of content_hash on storefront.menu_snapshot
for each row execute function notification.watch_menus();
