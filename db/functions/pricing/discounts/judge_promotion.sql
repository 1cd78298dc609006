create function pricing.judge_promotion(
    of_promotion bigint, bill pricing.bill, occasion pricing.occasion, quote pricing.quote
)
returns pricing.verdict
language plpgsql stable
as $$
declare
    rule pricing.rule;
    minimum numeric;
    verdict pricing.verdict;
    adjustment pricing.adjustment;
begin
    select * into rule from pricing.rule r where r.id = of_promotion;
    verdict := (
        rule.id, rule.name, null, null, null, rule.is_personal and (occasion.guest).has_ordered is null
    )::pricing.verdict;
    foreach adjustment in array quote.adjustments loop
        if adjustment.promotion_id = rule.id then
            verdict.amount := -adjustment.amount;
            return verdict;
        end if;
    end loop;

    minimum := greatest(rule.min_total, occasion.till_minimum);
    verdict.amount := (pricing.make_claim(rule, bill)).amount;
    verdict.reason := coalesce(
        case when (occasion.code).promotion_id = rule.id and (occasion.code).is_used then 'CODE_USED' end,
        pricing.why_not_now(rule, occasion),
        case
            when occasion.till_minimum is null then 'NO_DISCOUNT_TYPE'
            when rule.needs_code and rule.id in (occasion.code_promotion_id, occasion.draft_id) is not true
                then 'NEEDS_CODE'
        end,
        pricing.find_broken_limit(rule, occasion.guest, verdict.amount),
        case
            when not pricing.has_chosen(rule.variants, bill.variant_ids, bill.halves) then 'NO_DISHES'
            when minimum > bill.subtotal then 'BELOW_MINIMUM'
            when rule.kind = 'GIFT' then pricing.why_no_gift(rule, occasion, quote.gifts, verdict.amount)
            when verdict.amount > 0 then 'BETTER_OFFER'
            when rule.kind = 'FREE_DELIVERY' then 'NO_FEE'
            when rule.kind in ('SET', 'NTH_ITEM') then 'TOO_FEW_DISHES'
            else 'NO_DISHES'
        end
    );
    verdict.amount_left := case when verdict.reason = 'BELOW_MINIMUM' then minimum - bill.subtotal end;
    return verdict;
end;
$$;

comment on function pricing.judge_promotion is 'Why one promotion did or did not apply to a quote.';
