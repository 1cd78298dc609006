create function pricing.why_no_gift(
    rule pricing.rule, occasion pricing.occasion, offered pricing.gift[], worth numeric
)
returns text
language plpgsql stable
as $$
begin
    return case
        when rule.id in (select g.promotion_id from unnest(offered) g) then 'GIFT_NOT_CHOSEN'
        when worth > 0
            or exists (select from pricing.gifts_on_sale(rule.gift_variant_ids, occasion.restaurant_id))
            then 'BETTER_OFFER'
        else 'NO_GIFT_LEFT'
    end;
end;
$$;

comment on function pricing.why_no_gift is 'Why a cart that has earned a gift gets none.';
