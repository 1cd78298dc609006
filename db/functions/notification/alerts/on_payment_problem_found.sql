create function notification.on_payment_problem_found(event jsonb)
returns void
language plpgsql
as $$
declare
    listed payment.problem := (select x from payment.problem x where x.id = (event ->> 'problem_id')::bigint);
    of_type text := 'PAYMENT_' || listed.kind;
begin
    perform notification.notify_of_order(
        jsonb_build_object('order_id', o.id, 'restaurant_id', o.restaurant_id), of_type,
        format('payment problem %s of order ', listed.id)
    )
    from payment.payment p join ordering."order" o on o.id = p.order_id where p.id = listed.payment_id;
    if found then
        return;
    end if;

    -- A restore or a reconciliation may find hundreds at once.
    insert into notification.notice (user_id, topic, type, severity, subject)
    select u.id, concat_ws(' ', 'shop', s.id, listed.kind, current_date), of_type, 'CRITICAL', e.name
    from payment.shop s
    join franchise.legal_entity e on e.id = s.legal_entity_id
    join iam.working_user u on u.franchisee_id is null or u.franchisee_id = e.franchisee_id
    where s.id = listed.shop_id and 'orders.read' = any(iam.permissions_of(u.id))
    on conflict (user_id, topic) do nothing;
end;
$$;

comment on function notification.on_payment_problem_found is
'Tells staff of money in doubt, a failed receipt or a difference: by its order, or once a day for its shop.';
