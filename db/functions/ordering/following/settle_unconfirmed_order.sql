create function ordering.settle_unconfirmed_order(of_order bigint, code text)
returns void
language sql
as $$
    update ordering."order" o
    set failure_code = code, followed_until = greatest(now(), o.due_at) + interval '30 minutes'
    where o.id = of_order and o.failure_code = 'UNCONFIRMED' and o.kitchen_status is null;
$$;

comment on function ordering.settle_unconfirmed_order is
'Notes that an UNCONFIRMED order did not reach its kitchen.';
