create function payment.on_history_lost(event jsonb)
returns void
language sql
as $$
    delete from payment.call c where c.kind = 'RECOVER';
    select payment.request(
        'RECOVER', s.id, path,
        query => payment.created_between((event ->> 'taken_at')::timestamptz - interval '1 hour', now())
    )
    from payment.shop s, unnest('{/payments,/refunds}'::text[]) path
    where s.secret is not null;
$$;

comment on function payment.on_history_lost is
'Asks each shop for the payments and refunds since the backup.';
