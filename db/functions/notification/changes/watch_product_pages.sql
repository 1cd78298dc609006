create function notification.watch_product_pages()
returns trigger
language plpgsql
as $$
begin
    perform notification.publish_if_wanted('menu.changed', c.restaurant_id)
    from (select distinct x.restaurant_id from changed x) c;
    return null;
end;
$$;

comment on function notification.watch_product_pages is
'Announces a changed page, since a secret product''s changes with no change to the menu.';

create trigger announce_added after insert on storefront.menu_part referencing new table as changed
for each statement execute function notification.watch_product_pages();

create trigger announce_removed after delete on storefront.menu_part referencing old table as changed
for each statement execute function notification.watch_product_pages();
