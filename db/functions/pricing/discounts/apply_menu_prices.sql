create function pricing.apply_menu_prices(
    bill pricing.bill, promotion_ids bigint[], guest pricing.guest, to_beat numeric
)
returns pricing.bill
language plpgsql stable
as $$
declare
    rule pricing.rule;
    claim pricing.claim;
    lowering record;
begin
    if bill.set_ids && promotion_ids then
        for rule in
            select * from pricing.current_rules() r
            where r.id = any(bill.set_ids) and r.id = any(promotion_ids) and r.kind = 'SET' order by r.id
        loop
            claim := pricing.claim_sets(rule, bill, takes_unmarked => false);
            if claim.amount > 0 and pricing.find_broken_limit(rule, guest, claim.amount) is null then
                bill := pricing.take_off(bill, rule, claim);
            end if;
        end loop;
    end if;

    for lowering in
        with lowest as (
            select distinct on (i.ordinality) i.ordinality::integer as place, r.id, cut
            from pricing.current_rules() r, unnest(bill.items) with ordinality i,
                lateral (select i.pieces - bill.loose[i.ordinality]) x (in_sets),
                lateral (
                    select storefront.price_cut(
                        i.total - in_sets * i.unit_total, i.quantity - in_sets, r.percent, r.amount
                    )
                ) y (cut)
            where r.id = any(promotion_ids) and r.kind <> 'SET'
                and pricing.is_chosen(r.variants, i.variant_id, i.second_id)
            order by i.ordinality, cut desc, r.id
        )
        select l.id, round(sum(l.cut)) as amount, array_agg(l.place) as places, array_agg(l.cut) as cuts,
            bill.discount + sum(round(sum(l.cut))) over () as in_all
        from lowest l group by l.id having round(sum(l.cut)) > 0 order by l.id
    loop
        exit when lowering.in_all <= to_beat;
        claim := (lowering.amount, array_fill(0, array[cardinality(bill.items)]), null)::pricing.claim;
        for n in 1..cardinality(lowering.places) loop
            claim.weights[lowering.places[n]] := lowering.cuts[n];
        end loop;
        select * into rule from pricing.current_rules() r where r.id = lowering.id;
        bill := pricing.take_off(bill, rule, claim);
    end loop;
    return case when bill.discount > to_beat then bill end;
end;
$$;

comment on function pricing.apply_menu_prices is
'What the menu has shown: the sets that the guest put together, and every other dish at its lowest price. '
'Null unless that beats another discount.';
