create function pricing.claim_cut(rule pricing.rule, bill pricing.bill)
returns pricing.claim
language plpgsql stable
as $$
declare
    weights numeric[] := bill.unpaid;
    whole numeric := 0;
    place integer := 0;
    item pricing.item;
begin
    foreach item in array bill.items loop
        place := place + 1;
        if rule.variants is not null then
            weights[place] := case when pricing.is_chosen(rule.variants, item.variant_id, item.second_id)
                then storefront.price_cut(weights[place], item.quantity, rule.percent, rule.amount)
                else 0 end;
        end if;
        whole := whole + weights[place];
    end loop;
    if rule.variants is null then
        whole := storefront.price_cut(whole, 1, rule.percent, rule.amount);
    end if;
    return (round(whole), weights, null)::pricing.claim;
end;
$$;

comment on function pricing.claim_cut is
'A percent or an amount off the order, or off each unit of the chosen dishes.';
