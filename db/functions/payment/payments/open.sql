create function payment.open(
    of_shop bigint, of_order bigint, description text, amount numeric, currency text, method text,
    return_url text
)
returns bigint
language sql
as $$
    insert into payment.payment (shop_id, order_id, description, amount, currency, method, return_url)
    values (of_shop, of_order, left(description, 128), amount, currency, method, return_url)
    returning id;
$$;

comment on function payment.open is 'Notes an attempt to pay. payment.advance then asks for its link.';
