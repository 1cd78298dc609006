create function iiko_import.replace_stop_list(target restaurant.restaurant, listed jsonb)
returns table (written bigint, removed bigint)
language sql
as $$
    with seen as materialized (
        -- An entry is on the list to be stopped, so an unreadable balance is none.
        select item_id, iiko_import.json_uuid(entry -> 'sizeId') as size_id,
            trim_scale(round(min(coalesce(iiko_import.json_number(entry -> 'balance'), 0)), 6)) as balance
        from jsonb_array_elements(listed) organization,
            jsonb_array_elements(iiko_import.json_list(organization -> 'items')) terminal,
            jsonb_array_elements(iiko_import.json_list(terminal -> 'items')) entry,
            iiko_import.json_uuid(entry -> 'productId') item_id
        where iiko_import.json_uuid(organization -> 'organizationId') = target.iiko_organization_id
            and coalesce(iiko_import.json_uuid(terminal -> 'terminalGroupId'),
                target.iiko_terminal_group_id) = target.iiko_terminal_group_id
            and item_id is not null and not iiko_import.is_bad_optional_id(entry -> 'sizeId')
        group by 1, 2
    ),
    written as (
        insert into iiko_import.stop_list (restaurant_id, item_id, size_id, balance)
        select target.id, * from (
            table seen
            except
            select s.item_id, s.size_id, s.balance from iiko_import.stop_list s
            where s.restaurant_id = target.id
        ) changed
        on conflict (restaurant_id, item_id, size_id) do update set balance = excluded.balance
        returning 1
    ),
    removed as (
        delete from iiko_import.stop_list s
        where s.restaurant_id = target.id and (s.item_id, platform.uuid_key(s.size_id))
            not in (select x.item_id, platform.uuid_key(x.size_id) from seen x)
        returning 1
    )
    select (select count(*) from written), (select count(*) from removed);
$$;

comment on function iiko_import.replace_stop_list is
'Makes a restaurant''s list that of its terminal group, and of none. Not mentioned means empty.';
