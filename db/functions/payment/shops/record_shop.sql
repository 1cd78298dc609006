create function payment.record_shop(of_shop bigint, me jsonb)
returns void
language sql
as $$
    update payment.shop s
    set is_refused = me ->> 'status' = 'disabled' is true,
        is_test = me -> 'test' = 'true',
        methods = nullif(array(
            select m #>> '{}' from jsonb_path_query(me, '$.payment_methods[*]') m
        ), '{}'),
        has_receipts
            = coalesce(me #> '{fiscalization,enabled}', me -> 'fiscalization_enabled') = 'true' is true,
        receipt_provider = me #>> '{fiscalization,provider}'
    where s.id = of_shop;

    select payment.request('ME', s.id, '/me', due_at => now() + case
        when s.is_refused then interval '1 minute' else '1 hour'
    end)
    from payment.shop s where s.id = of_shop and s.retired_at is null;
$$;

comment on function payment.record_shop is 'Takes the answer of /me, and asks again later.';
