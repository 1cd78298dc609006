create function customer.leave_phone(guest customer.customer)
returns void
language sql
as $$
    insert into customer.deleted_phone values (customer.keyed_hash(guest.phone)) on conflict do nothing;
    insert into customer.former_account (customer_id, phone_hash)
    values (guest.id, customer.keyed_hash(guest.phone))
    on conflict (customer_id, phone_hash) do update set deleted_at = now();
$$;

comment on function customer.leave_phone is
'Keeps a phone''s limits counting its account, and imports from bringing that account back under it.';
