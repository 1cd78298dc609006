create function iiko_import.on_upgraded()
returns void
language sql
as $$
    update iiko_import.menu_state set applied_hash = null where applied_hash is not null;
    update iiko_import.held_reply set reply_hash = null;
    select iiko_import.store_delivery_rules(t.restaurant_id) from iiko_import.order_terms t;
$$;

comment on function iiko_import.on_upgraded is
'Has every menu and delivery rule read again, by the new rules.';
