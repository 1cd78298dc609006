create function pricing.judge_promotion(
    of_promotion bigint, bill pricing.bill, occasion pricing.occasion, quote pricing.quote
)
returns pricing.verdict
language plpgsql stable
as $$
declare
    rule pricing.rule := (select r from pricing.rule r where r.id = of_promotion);
    minimum numeric := greatest(rule.min_total, occasion.till_minimum);
    verdict pricing.verdict := (
        rule.id, rule.name, null,
        (select -a.amount from unnest(quote.adjustments) a where a.promotion_id = rule.id), null,
        rule.is_personal and (occasion.guest).has_ordered is null
    )::pricing.verdict;
begin
    if verdict.amount is not null then
        return verdict;
    end if;
    verdict.amount := (pricing.make_claim(rule, bill)).amount;
    verdict.reason := coalesce(
        case when (occasion.code).promotion_id = rule.id and (occasion.code).is_used then 'CODE_USED' end,
        pricing.why_not_now(rule, occasion),
        case
            when occasion.till_minimum is null then 'NO_DISCOUNT_TYPE'
            when rule.needs_code and rule.id in (occasion.code_promotion_id, occasion.draft_id) is not true
                then 'NEEDS_CODE'
        end,
        pricing.why_not_allowed(rule, occasion.guest, verdict.amount),
        case
            when not rule.variants && bill.variants then 'NO_DISHES'
            when minimum > bill.subtotal then 'BELOW_MINIMUM'
            when rule.id in (select g.promotion_id from unnest(quote.gifts) g) then 'GIFT_NOT_CHOSEN'
            when verdict.amount > 0 then 'BETTER_OFFER'
            when rule.kind = 'GIFT' then case
                when exists (select from pricing.gifts_on_sale(rule.gift_variant_ids, occasion.restaurant_id))
                    then 'BETTER_OFFER' else 'NO_GIFT_LEFT'
            end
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
