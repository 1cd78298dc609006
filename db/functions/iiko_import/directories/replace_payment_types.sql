create function iiko_import.replace_payment_types(of_restaurant bigint, listed jsonb)
returns void
language sql
as $$
    delete from iiko_import.payment_type t where t.restaurant_id = of_restaurant;

    insert into iiko_import.payment_type (
        restaurant_id, id, name, kind, processing, terminal_group_ids, prints_cheque
    )
    select of_restaurant, type_id, coalesce(iiko_import.json_text(entry -> 'name'), type_id::text),
        coalesce(entry ->> 'paymentTypeKind', 'Unknown'), entry ->> 'paymentProcessingType',
        array(
            select iiko_import.json_uuid(terminal -> 'id')
            from jsonb_array_elements(iiko_import.json_list(entry -> 'terminalGroups')) terminal
        ),
        nullif(entry -> 'printCheque', 'null') = 'true'
    from jsonb_array_elements(listed) entry, iiko_import.json_uuid(entry -> 'id') type_id
    where type_id is not null and entry -> 'isDeleted' = 'true' is not true
    on conflict do nothing;
$$;

comment on function iiko_import.replace_payment_types is 'Keeps the live payment types.';
