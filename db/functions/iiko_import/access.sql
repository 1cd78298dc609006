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
        if readable.name <> 'connection_state' then
            execute format('grant select on iiko_import.%I to vitrina_staff', readable.name);
        end if;
    end loop;
end;
$$;
grant select (
    connection_id, price_categories, breaker_until, refusal, refused_until, failing_since, is_iiko_down
)
on iiko_import.connection_state to vitrina_staff;

call platform.share_views(
    'iiko_import.job', 'iiko_import.planned_fetch', 'iiko_import.freshness', 'iiko_import.restaurant_status',
    'iiko_import.connection_problem', 'iiko_import.restaurant_problem', 'iiko_import.held_dish',
    'iiko_import.import_summary', 'iiko_import.dish', 'iiko_import.dish_modifier', 'iiko_import.stop',
    'iiko_import.modifier', 'iiko_import.open_stop', 'iiko_import.receipt_payment_type',
    'iiko_import.silent_till', 'iiko_import.awaited_fetch'
);
grant execute on function
iiko_import.off_sale_at, iiko_import.grace_ends_at, iiko_import.activate_restaurant,
iiko_import.request_sync, iiko_import.accept_held_import,
iiko_import.configure_connection
to vitrina_staff;
