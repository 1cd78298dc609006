create function pricing.apply_in_turn(
    bill pricing.bill, promotion_ids bigint[], guest pricing.guest, to_beat numeric
)
returns pricing.bill
language plpgsql stable
as $$
declare
    promotion_id bigint;
    rule pricing.rule;
    claim pricing.claim;
begin
    foreach promotion_id in array promotion_ids loop
        exit when bill.fee = 0 and 0 = all(bill.unpaid);
        select * into rule from pricing.current_rules() r where r.id = promotion_id;
        claim := pricing.make_claim(rule, bill);
        -- What has lost need not be spread over the lines.
        if promotion_id = promotion_ids[cardinality(promotion_ids)]
            and bill.discount + claim.amount <= to_beat then
            return null;
        elsif claim.amount > 0 and pricing.find_broken_limit(rule, guest, claim.amount) is null then
            bill := pricing.take_off(bill, rule, claim);
        end if;
    end loop;
    return case when bill.discount > to_beat then bill end;
end;
$$;

comment on function pricing.apply_in_turn is
'Applies each promotion to what the earlier ones have left. Null unless that beats another discount.';
