create function pricing.on_prune()
returns void
language sql
as $$
    update pricing.purchase p
    set (order_id, restaurant_id, costs, total, code_key) = (null, null, null, null, null)
    where p.customer_id is null and p.order_id is not null and p.made_on < current_date - 30;
$$;

comment on function pricing.on_prune is
'Parts a deleted guest''s uses from their orders, once those can no longer fail or be cancelled.';
