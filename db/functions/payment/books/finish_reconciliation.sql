create function payment.finish_reconciliation(of_shop bigint)
returns void
language sql
as $$
    select payment.report(
        of_shop, e.payment_id, 'DIFFERENCE', e.kind || '_NOT_LISTED', e.yookassa_id,
        jsonb_build_object('ours', abs(e.amount))
    )
    from payment.reconciliation r, payment.entry e
    where r.shop_id = of_shop and e.shop_id = of_shop and e.is_done and e.status_at < r.started_at
        -- The two clocks may differ.
        and e.booked_at > r.since and e.created_at > r.since + interval '1 hour'
        and e.yookassa_id not in (
            select unnest(x.listed_ids) from payment.reconciliation x where x.shop_id = of_shop
        );

    update payment.reconciliation r set listed_ids = null, checked_until = r.started_at
    where r.shop_id = of_shop;
$$;

comment on function payment.finish_reconciliation is
'Reports what we count and YooKassa''s lists did not hold.';
