create function iiko_import.on_upgraded()
returns void
language sql
as $$
    update iiko_import.menu_state set applied_hash = null where applied_hash is not null;
    update iiko_import.held_reply set reply_hash = null;
$$;

comment on function iiko_import.on_upgraded is 'Has every menu read again, by the new rules.';
