create function pricing.add_delivery(quote pricing.quote)
returns pricing.quote
language plpgsql stable
as $$
declare
    delivery pricing.delivery;
begin
    if (quote.context).service is distinct from 'COURIER' or (quote.context).is_partial then
        return quote;
    end if;
    delivery := pricing.find_delivery(quote.context, quote.subtotal);
    quote.delivery := delivery;
    if delivery.fee = 0 then
        return quote;
    end if;
    return pricing.adjust_quote(quote, array[pricing.make_adjustment(
        'DELIVERY_FEE', coalesce(delivery.fee_name, 'Доставка'), delivery.fee,
        iiko_product_id => delivery.fee_product_id
    )]);
end;
$$;

comment on function pricing.add_delivery is
'A courier''s quote with its terms and fee, which go by the price of the lines before any discount.';
