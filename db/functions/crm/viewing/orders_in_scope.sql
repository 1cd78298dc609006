create function crm.orders_in_scope(of_guest bigint)
returns setof crm.guest_order
language sql stable
as $$
    select o.* from crm.guest_order o join pricing.place p on p.id = o.restaurant_id
    where o.guest_id = of_guest and platform.is_in_scope(p.franchisee_id);
$$;

comment on function crm.orders_in_scope is 'A guest''s orders in the restaurants of the person acting.';
