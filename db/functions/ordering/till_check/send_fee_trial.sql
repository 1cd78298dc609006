create function ordering.send_fee_trial(checked ordering.till_check, offer storefront.offer)
returns void
language plpgsql
as $$
declare
    cart record;
    quote pricing.quote;
begin
    for cart in
        select p.place, v.variant_id, q.quantity
        from (select * from ordering.paid_places(checked.restaurant_id) limit 1) p, unnest(offer.variants) v,
            cast(greatest(ceil(p.min_total::numeric / nullif(v.price, 0)), 1) as integer) q (quantity)
        where v.reasons <@ '{SECRET}' and v.is_sold_alone and v.price > 0
            and exists (select from ordering.test_order_terms(checked.restaurant_id, 'COURIER'))
        order by q.quantity > 5, v.option_set is not null, q.quantity * v.price, v.variant_id limit 20
    loop
        begin
            quote := ordering.quote_cart(
                pricing.make_context(checked.restaurant_id, service => 'COURIER', address => cart.place),
                jsonb_build_array(ordering.trial_line(offer, cart.variant_id, cart.quantity, '{}', null))
            );
        exception when sqlstate 'PT422' then
            continue;
        end;
        continue when quote.fee = 0 or (quote.delivery).problem is not null;
        update ordering.till_trial t
        set next_call = 'INSPECT', order_id = ordering.write_test_order(checked, ordering.at_full_price(quote))
        where (t.till_check_id, t.kind) = (checked.id, 'DELIVERY_FEE');
        return;
    end loop;
end;
$$;

comment on function ordering.send_fee_trial is
'Places a courier''s test order to a zone that has a fee, if one is served now.';
