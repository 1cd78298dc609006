create function crm.is_own_guest(guest customer.customer)
returns boolean
language sql stable
as $$
    select platform.is_in_scope(null)
        or guest.deleted_at is null and exists (select from crm.orders_in_scope(guest.id));
$$;

comment on function crm.is_own_guest is
'Whether the person acting may see a guest. A franchisee sees only those who have ordered from it.';
