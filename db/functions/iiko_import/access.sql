grant usage on schema iiko_import to vitrina_staff;

-- Staff read what belongs to the restaurants and connections that they see, and write nothing.
do $$
declare
    readable record;
begin
    for readable in
        select unnest(tables) as name, owner, parent from (values
            ('{import_run,menu_state,imported_dish,imported_modifier,held_reply,stop_list,stop_period}'::text[],
                'restaurant_id', 'restaurant.restaurant'),
            ('{order_type,payment_type,marketing_source,till_state}', 'restaurant_id', 'restaurant.restaurant'),
            ('{discount_type,discount_list}', 'restaurant_id', 'restaurant.restaurant'),
            ('{delivery_zone,delivery_rule}', 'restaurant_id', 'restaurant.restaurant'),
            ('{organization,terminal_group,external_menu,lane,sync_run,sync_state,connection_state}',
                'connection_id', 'franchise.iiko_connection'),
            ('{import_issue}', 'import_run_id', 'iiko_import.import_run'),
            ('{imported_dish_modifier}', 'imported_dish_id', 'iiko_import.imported_dish')
        ) owned (tables, owner, parent)
    loop
        execute format(
            $sql$create policy staff_read on iiko_import.%1$I for select to vitrina_staff using (
                (select platform.is_in_scope(null)) or exists (select from %3$s p where p.id = %2$I)
            )$sql$, readable.name, readable.owner, readable.parent
        );
    end loop;
end;
$$;
grant select on
iiko_import.delivery_rule, iiko_import.delivery_zone,
iiko_import.external_menu, iiko_import.held_reply, iiko_import.import_issue, iiko_import.import_run,
iiko_import.imported_dish, iiko_import.imported_dish_modifier, iiko_import.imported_modifier,
iiko_import.discount_list, iiko_import.discount_type,
iiko_import.lane, iiko_import.marketing_source, iiko_import.menu_state, iiko_import.order_type,
iiko_import.organization, iiko_import.payment_type, iiko_import.stop_list, iiko_import.stop_period,
iiko_import.sync_run, iiko_import.sync_state, iiko_import.terminal_group, iiko_import.till_state
to vitrina_staff;
grant select (
    connection_id, price_categories, breaker_until, refusal, refused_until, failing_since, is_iiko_down
)
on iiko_import.connection_state to vitrina_staff;
