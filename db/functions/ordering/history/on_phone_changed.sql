create function ordering.on_phone_changed(event jsonb)
returns void
language sql
as $$
    update ordering.contact c set phone = g.phone
    from customer.customer g join ordering."order" o on o.customer_id = g.id
    where g.id = (event ->> 'customer_id')::bigint and g.phone is not null and c.order_id = o.id
        and ordering.is_followed(o);
$$;

comment on function ordering.on_phone_changed is
'Gives a guest''s open orders their new phone. A till that has an order already keeps the old one.';
