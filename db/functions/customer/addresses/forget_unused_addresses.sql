create function customer.forget_unused_addresses()
returns void
language sql
as $$
    delete from customer.saved_address a
    where a.saved_at < now() - platform.setting_value('order_contact_retention')::interval;
$$;

comment on function customer.forget_unused_addresses is
'Erases the addresses that nobody has saved again for as long as an order keeps its own.';
