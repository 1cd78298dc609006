create function pricing.choose_promotions(bill pricing.bill, shortlist pricing.shortlist, guest pricing.guest)
returns pricing.bill
language plpgsql stable
as $$
declare
    candidate pricing.candidate;
    rule pricing.rule;
    claim pricing.claim;
    best_rule pricing.rule;
    best_claim pricing.claim;
    to_beat numeric := 0;
    best pricing.bill;
begin
    foreach candidate in array coalesce(shortlist.due, '{}') loop
        exit when candidate.worth <= to_beat;
        select * into rule from pricing.current_rules() r where r.id = candidate.id;
        claim := pricing.make_claim(rule, bill);
        if claim.amount > to_beat and pricing.find_broken_limit(rule, guest, claim.amount) is null then
            best_rule := rule;
            best_claim := claim;
            to_beat := claim.amount;
        end if;
    end loop;
    if cardinality(shortlist.combining) > 1 and shortlist.combining_worth > to_beat then
        best := pricing.apply_in_turn(bill, shortlist.combining, guest, to_beat);
        -- The menu's prices win a tie with these.
        to_beat := greatest(to_beat, best.discount - 1);
    end if;
    if cardinality(shortlist.in_menu) > 1 and shortlist.menu_worth > to_beat then
        best := coalesce(pricing.apply_menu_prices(bill, shortlist.in_menu, guest, to_beat), best);
    end if;
    return case
        when best.discount > 0 then best
        when best_claim.amount > 0 then pricing.take_off(bill, best_rule, best_claim)
        else bill
    end;
end;
$$;

comment on function pricing.choose_promotions is
'The best for the guest of any one promotion alone, of the menu''s prices, and of all that combine.';
