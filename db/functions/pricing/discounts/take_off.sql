create function pricing.take_off(bill pricing.bill, rule pricing.rule, claim pricing.claim)
returns pricing.bill
language plpgsql stable
as $$
begin
    if claim.weights is null then
        bill.fee := bill.fee - claim.amount;
    else
        bill.unpaid := pricing.subtract_shares(bill.unpaid, claim.amount, claim.weights);
    end if;
    bill.loose := coalesce(claim.loose, bill.loose);
    bill.discount := bill.discount + claim.amount;
    bill.adjustments := bill.adjustments
        || pricing.make_adjustment('PROMOTION', rule.name, -claim.amount, promotion_id => rule.id);
    bill.promotion_ids := bill.promotion_ids || rule.id;
    bill.combines := bill.combines and rule.combines;
    if rule.kind = 'PERCENT' and rule.variants is null
        and claim.amount is distinct from rule.max_discount then
        bill.percent := bill.percent + rule.percent;
    end if;
    return bill;
end;
$$;

comment on function pricing.take_off is 'A bill with one more promotion applied.';
