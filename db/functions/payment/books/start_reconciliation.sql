create function payment.start_reconciliation(shop payment.reconciled_shop)
returns void
language sql
as $$
    delete from payment.call c where (c.shop_id, c.kind) = (shop.id, 'RECONCILE');

    insert into payment.reconciliation (shop_id, since, started_at, listed_ids)
    -- What was still under way last time is looked at again.
    values (shop.id, shop.checked_until - interval '2 days', now(), '{}')
    on conflict (shop_id) do update
    set since = excluded.since, started_at = excluded.started_at, listed_ids = excluded.listed_ids;

    select payment.request(
        'RECONCILE', r.shop_id, '/payments',
        -- With no end, so that nothing seems missing because YooKassa's clock is ahead of ours.
        query => payment.created_between(r.since, r.started_at) - 'created_at.lt'
    ) from payment.reconciliation r where r.shop_id = shop.id;
$$;

comment on function payment.start_reconciliation is
'Asks for a shop''s payments since the last reconciliation that ended. One that has not is given up.';
