create function pricing.promote(quote pricing.quote, bill pricing.bill, occasion pricing.occasion)
returns pricing.quote
language plpgsql stable
as $$
declare
    shortlist pricing.shortlist;
    best pricing.bill;
    item pricing.item;
    place integer := 0;
begin
    if occasion.till_minimum is null then
        return quote;
    end if;
    shortlist := pricing.make_shortlist(bill, occasion);
    best := pricing.choose_promotions(bill, shortlist, occasion.guest);

    if best.discount > 0 then
        quote.line_discounts := best.unpaid;
        foreach item in array best.items loop
            place := place + 1;
            quote.line_discounts[item.line + 1] := item.total - best.unpaid[place];
        end loop;
        quote := pricing.adjust_quote(quote, best.adjustments);
    end if;
    if occasion.is_partial and bill.set_ids && shortlist.in_menu then
        quote.set_saving := greatest(best.discount - pricing.shown_discount(bill, shortlist, occasion.guest), 0);
    end if;
    if shortlist.with_gifts is not null then
        quote.gifts := pricing.find_gifts(best, shortlist.with_gifts, occasion);
    end if;
    if shortlist.above is not null and not occasion.is_partial then
        quote.next_reward := pricing.find_next_reward(best, shortlist.above, occasion);
    end if;
    return quote;
end;
$$;

comment on function pricing.promote is 'A quote with its best promotions, and with what it could still earn.';
