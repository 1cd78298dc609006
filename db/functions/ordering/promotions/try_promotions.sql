create type ordering.try_fields as (
    restaurant_id bigint,
    lines jsonb,
    service text,
    address jsonb,
    at text,
    promo_code text,
    phone text,
    has_ordered boolean,
    is_birthday boolean,
    promotion_id bigint
);
create domain ordering.try_fields_json as jsonb;

comment on type ordering.try_fields is
'A cart to try. The guest is the one with that phone, or else an imagined one, or else not signed in.';

create function ordering.try_promotions(tried ordering.try_fields, promotion_ids bigint[])
returns json
language plpgsql stable security definer
set search_path = ''
-- Or each statement of a quote would be planned anew, which takes longer than running it.
set plan_cache_mode = force_generic_plan
as $$
declare
    context pricing.context := ordering.read_tried_context(tried);
    lines jsonb := ordering.fill_required_options(context, tried.lines);
    cart pricing.matched_cart := pricing.match_halves(
        context, pricing.match_cart(context, pricing.read_cart(lines)), lines
    );
    quote pricing.quote := pricing.make_quote(context, cart);
    code pricing.code := (
        select c from pricing.code c
        where c.key = pricing.code_key(tried.promo_code) and c.promotion_id = any(promotion_ids)
    );
    bill pricing.bill;
    occasion pricing.occasion;
begin
    if code.key is null and tried.promo_code is not null then
        perform platform.invalid('promo_code', 'UNKNOWN_PROMO_CODE.typed');
    end if;
    occasion := pricing.make_occasion(context, code, case
        when context.customer_id is not null then pricing.find_guest(context)
        when num_nonnulls(tried.has_ordered, tried.is_birthday) > 0 then (
            tried.has_ordered is true, case when tried.is_birthday then 0 end, null, null
        )::pricing.guest
    end);
    occasion.draft_id := tried.promotion_id;
    bill := pricing.make_bill(quote, cart.lines, pricing.read_marks(lines, occasion));
    quote := pricing.promote(quote, bill, occasion);

    return json_build_object('quote', pricing.render_quote(quote), 'verdicts', array(
        select pricing.render_verdict(v)
        from pricing.promotion p, pricing.judge_promotion(p.id, bill, occasion, quote) v
        where p.id = any(promotion_ids) and (p.enabled or p.id in (tried.promotion_id, code.promotion_id))
        order by p.id is distinct from tried.promotion_id, v.reason is not null, v.reason <> 'BETTER_OFFER',
            p.id desc
    ));
end;
$$;

comment on function ordering.try_promotions is
'Quotes a cart as if one promotion were on and its code typed, and judges each of the given ones.';

grant execute on function ordering.try_promotions to vitrina_staff;
