create function payment.receipt_items(lines payment.line[], mode text, currency text)
returns jsonb
language plpgsql stable
-- Or it would be planned anew for each receipt, which takes longer than running it.
set plan_cache_mode = force_generic_plan
as $$
begin
    -- YooKassa's till takes 80 items. Those past 66 merge into one for each of 7 rates and 2 subjects.
    return (
        with item as (
            select i.*, case
                when count(*) over () <= 80 or row_number() over in_order <= 66 then row_number() over in_order
            end as place
            from unnest(lines) l, payment.itemize(l, may_split => cardinality(lines) <= 40) i
            window in_order as (order by i.position, i.price)
        ),
        kept as (
            select i.place, i.description, i.quantity, i.measure, i.price, i.vat, i.is_service
            from item i where i.place is not null
            union all
            select null, 'Прочие позиции заказа', 1, 'piece', sum(i.price * i.quantity), i.vat, i.is_service
            from item i where i.place is null group by i.vat, i.is_service
        )
        select jsonb_agg(jsonb_build_object(
            'description', k.description, 'quantity', k.quantity, 'measure', k.measure,
            'amount', payment.money(k.price, currency),
            'vat_code', case when mode = 'full_prepayment' then r.prepayment_code else r.code end,
            'payment_mode', mode, 'payment_subject', case when k.is_service then 'service' else 'commodity' end
        ) order by k.place, k.vat, k.is_service)
        from kept k join payment.vat_rate r on r.vat = k.vat
    );
end;
$$;

comment on function payment.receipt_items is
'Lines as the items of a receipt, which add up to the same kopeck.';
