create type pricing.claim as (
    amount numeric,
    weights numeric [],
    loose integer []
);

comment on type pricing.claim is
'What a promotion would take off a bill: the amount, how items share it, and the pieces that it leaves.';

create function pricing.make_claim(rule pricing.rule, bill pricing.bill)
returns pricing.claim
language plpgsql stable
as $$
declare
    claim pricing.claim;
begin
    case rule.kind
        when 'SET' then claim := pricing.claim_sets(rule, bill, takes_unmarked => true);
        when 'GIFT' then claim := pricing.claim_gift(rule, bill);
        when 'NTH_ITEM' then claim := pricing.claim_nth_items(rule, bill);
        when 'FREE_DELIVERY' then claim.amount := bill.fee;
        else claim := pricing.claim_cut(rule, bill);
    end case;
    claim.amount := least(claim.amount, rule.max_discount);
    return claim;
end;
$$;

comment on function pricing.make_claim is 'What a promotion would give, if its conditions hold.';
