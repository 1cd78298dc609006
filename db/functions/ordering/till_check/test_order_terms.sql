create function ordering.test_order_terms(of_restaurant bigint, wanted_service text default 'PICKUP')
returns table (order_type_id uuid, payment_type_id uuid, payment_kind text, payment_name text)
language sql stable
as $$
    select t.id, p.id, upper(p.kind), p.name
    from iiko_import.order_type t
    join iiko_import.receipt_payment_type p using (restaurant_id)
    join iiko_import.delivery_terms d using (restaurant_id)
    left join ordering.offered_order_types(d) guests on guests.id = t.id
    left join ordering.restaurant_setting s on s.restaurant_id = t.restaurant_id
    where t.restaurant_id = of_restaurant and t.service = wanted_service
    order by guests.id is null, t.is_default desc, t.name,
        coalesce(p.id = any(s.payment_type_ids), p.is_usual) desc, p.kind desc, p.name
    limit 1;
$$;

comment on function ordering.test_order_terms is
'How a test order is handed over and paid: as a guest''s would be, where that is known.';
