create function payment.on_prune()
returns void
language sql
as $$
    -- For 30 days an order may yet be cancelled, or refunded by staff.
    update payment.shop s set secret = null
    where s.retired_at is not null and s.secret is not null
        and not exists (select from payment.call c where c.shop_id = s.id and c.payment_id is not null)
        and not exists (
            select from payment.payment p
            where p.shop_id = s.id and (
                p.created_at > now() - interval '30 days'
                or p.status = 'PAID' and p.wanted <> 'KEEP' and payment.refundable(p) > 0
            )
        );
    delete from payment.call c using payment.shop s
    where s.id = c.shop_id and s.secret is null and c.payment_id is null;
$$;

comment on function payment.on_prune is 'Forgets the secret of a former shop once no payment needs it.';
