create function pricing.render_quote(quote pricing.quote)
returns json
language plpgsql stable
as $$
begin
    return json_build_object(
        'subtotal', quote.subtotal, 'discount', quote.discount, 'fee', quote.fee, 'total', quote.total,
        'adjustments', array(
            select json_build_object('kind', a.kind, 'name', a.name, 'line', a.line, 'amount', a.amount)
            from unnest(quote.adjustments) a
        ),
        'delivery', pricing.render_delivery(quote.delivery, quote.subtotal),
        'is_adults_only', pricing.is_adults_only(array(
            select unnest(array[l.product_id, (l.second_half).product_id]) from unnest(quote.lines) l
        ), array(select o.option_id from unnest(quote.lines) l, unnest(l.options) o)),
        'promo_code', case when (quote.code_verdict).promotion_id is not null
            then pricing.render_verdict(quote.code_verdict) end,
        'next_reward', case when (quote.next_reward).promotion_id is not null then quote.next_reward end,
        'gifts', coalesce(quote.gifts, '{}'), 'set_saving', quote.set_saving,
        'lines', array(
            select to_json(line) from (
                select l.variant_id, l.product_id, l.product_name, l.variant_name, l.quantity, l.unit,
                    l.unit_price, l.unit_total, l.total,
                    coalesce(quote.line_discounts[l.ordinality], 0) as discount,
                    array(select o from pricing.render_options(l.options, false) o) as options,
                    case when l.second_half is not null then pricing.render_second_half(quote.lines[l.ordinality]) end
                        as second_half
                from unnest(quote.lines) with ordinality l
            ) line
        )
    );
end;
$$;

comment on function pricing.render_quote is 'A quote as the API gives it, without iiko''s ids.';
