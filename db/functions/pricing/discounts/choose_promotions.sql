create function pricing.choose_promotions(bill pricing.bill, shortlist pricing.shortlist, guest pricing.guest)
returns pricing.bill
language plpgsql stable
as $$
declare
    best pricing.bill := bill;
    tried pricing.bill;
    candidate pricing.candidate;
begin
    foreach candidate in array coalesce(shortlist.due, '{}') loop
        exit when candidate.worth <= best.discount;
        tried := pricing.apply_in_turn(bill, array[candidate.id], guest, to_beat => best.discount);
        best := coalesce(tried, best);
    end loop;
    if cardinality(shortlist.in_menu) > 1 and shortlist.menu_worth > best.discount then
        tried := pricing.apply_menu_prices(bill, shortlist.in_menu, guest, to_beat => best.discount);
        best := coalesce(tried, best);
    end if;
    if cardinality(shortlist.combining) > 1 and shortlist.combining_worth > best.discount then
        tried := pricing.apply_in_turn(bill, shortlist.combining, guest, to_beat => best.discount);
        best := coalesce(tried, best);
    end if;
    return best;
end;
$$;

comment on function pricing.choose_promotions is
'The best for the guest of any one promotion alone, of the menu''s prices, and of all that combine.';
