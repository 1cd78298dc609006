create function pricing.claim_gift(rule pricing.rule, bill pricing.bill)
returns pricing.claim
language plpgsql stable
as $$
declare
    claim pricing.claim := (0, array_fill(0, array[cardinality(bill.items)]), null)::pricing.claim;
    gift record;
begin
    select i.ordinality as place, i.base_price into gift
    from unnest(bill.items) with ordinality i
    where i.variant_id = any(rule.gift_variant_ids) and bill.loose[i.ordinality] > 0 and i.base_price > 0
        and bill.subtotal - i.base_price >= greatest(rule.min_total, 1)
        and exists (
            select from unnest(bill.items) o
            where pricing.is_chosen(rule.variants, o.variant_id, o.second_id)
                and (o.line <> i.line or o.pieces > 1)
        )
    order by i.base_price desc, i.ordinality limit 1;
    if found then
        claim.amount := gift.base_price;
        claim.loose := bill.loose;
        claim.loose[gift.place] := bill.loose[gift.place] - 1;
        claim.weights[gift.place] := 1;
    end if;
    return claim;
end;
$$;

comment on function pricing.claim_gift is
'The dearest gift in the cart is free, if the rest of the cart earns it.';
