create function pricing.apply_promotions(quote pricing.quote, lines pricing.matched_line[], sent_lines jsonb)
returns pricing.quote
language plpgsql stable
-- The rules are few and in memory, and would otherwise be read whole for each one that is looked up.
set random_page_cost = 1
as $$
declare
    context pricing.context := quote.context;
    code pricing.code;
    guest pricing.guest;
    bill pricing.bill;
    occasion pricing.occasion;
begin
    if context.promo_code is not null and not context.is_partial then
        code := pricing.find_typed_code(context.promo_code, context.customer_id);
    end if;
    if code.key is null and platform.context('plan') is null then
        perform from pricing.rule r where r.is_automatic limit 1;
        if not found then
            return quote;
        end if;
    end if;

    if context.customer_id is not null then
        guest := pricing.find_guest(context);
    end if;
    occasion := pricing.make_occasion(context, code, guest);
    bill := pricing.make_bill(quote, lines, pricing.read_marks(sent_lines, occasion));
    quote := pricing.promote(quote, bill, occasion);
    if code.key is not null then
        quote.code_verdict := pricing.judge_promotion(code.promotion_id, bill, occasion, quote);
    end if;
    return quote;
end;
$$;

comment on function pricing.apply_promotions is
'Takes promotions off a quote that has its fee, and says what became of its code.';
