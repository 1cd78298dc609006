create type pricing.candidate as (
    id bigint,
    combines boolean,
    minimum bigint,
    worth bigint,
    gift_variant_ids bigint []
);

comment on type pricing.candidate is
'A promotion that runs now, with the most that it could give a cart that reached its minimum.';

create type pricing.shortlist as (
    due pricing.candidate [],
    combining bigint [],
    combining_worth bigint,
    in_menu bigint [],
    menu_worth bigint,
    with_gifts pricing.candidate [],
    above pricing.candidate []
);

comment on type pricing.shortlist is
'The promotions that may lower a cart, best first; those of them that combine, in turn, and those that '
'the menu shows, with the most that either could give; those that offer a gift; and those of larger carts.';

create function pricing.make_shortlist(bill pricing.bill, occasion pricing.occasion)
returns pricing.shortlist
language plpgsql stable
as $$
declare
    subtotal bigint := bill.subtotal;
    fee bigint := bill.fee;
    items pricing.item[] := bill.items;
    shortlist pricing.shortlist;
begin
    with running as (
        select r.id, r.gift_variant_ids, r.combines, r.needs_code, r.turn,
            r.is_in_menu and (r.kind <> 'SET' or r.id = any(bill.set_ids)) as is_in_menu,
            r.variants is null as is_for_all, minimum, minimum <= subtotal as is_reached,
            least(r.max_discount, case
                when r.kind = 'FREE_DELIVERY' then fee
                when r.kind = 'GIFT' then case when not r.gift_variant_ids && bill.variant_ids then 0 else (
                    select coalesce(max(i.base_price), 0)::bigint from unnest(items) i
                    where i.variant_id = any(r.gift_variant_ids)
                ) end
                when r.variants is null and r.nth is null
                    then storefront.price_cut(greatest(subtotal, minimum), 1, r.percent, r.amount)::bigint
                else (
                    select case
                        when r.least_pieces > sum(i.pieces) or count(*) = 0 then 0
                        when r.kind = 'SET' then sum(i.total) - r.price
                        else sum(storefront.price_cut(i.total, i.quantity, r.percent, r.amount))
                            / coalesce(r.nth, 1)
                    end::bigint
                    from unnest(items) i where pricing.is_chosen(r.variants, i.variant_id, i.second_id)
                )
            end) as worth
        from pricing.current_rules() r, lateral (select greatest(r.min_total, occasion.till_minimum)) m (minimum)
        where (r.is_automatic or r.id = occasion.code_promotion_id or r.id = occasion.draft_id)
            and (fee > 0 or r.kind <> 'FREE_DELIVERY')
            and pricing.has_chosen(r.variants, bill.variant_ids, bill.halves)
            and (r.is_in_menu or not occasion.is_partial)
            and pricing.why_not_now(r, occasion) is null
        -- Of two that give the same, the one that spends no code comes first.
        order by worth desc, r.needs_code, r.id
    )
    select array_agg(candidate) filter (where is_due),
        array_agg(c.id order by c.turn, c.id) filter (where is_due and c.combines),
        sum(c.worth) filter (where is_due and c.combines),
        array_agg(c.id) filter (where is_due and c.is_in_menu and not c.is_for_all)
            || (array_agg(c.id) filter (where is_due and c.is_in_menu and c.is_for_all))[:1],
        sum(c.worth) filter (where is_due and c.is_in_menu and not c.is_for_all)
            + coalesce(max(c.worth) filter (where is_due and c.is_in_menu and c.is_for_all), 0),
        array_agg(candidate) filter (where c.is_reached and c.gift_variant_ids is not null),
        array_agg(candidate)
            filter (where not c.is_reached and (c.gift_variant_ids is not null or c.worth > 0))
    into shortlist
    from running c, lateral (
        select c.is_reached and c.worth > 0,
            (c.id, c.combines, c.minimum, c.worth, c.gift_variant_ids)::pricing.candidate
    ) x (is_due, candidate);
    return shortlist;
end;
$$;

comment on function pricing.make_shortlist is
'Looks at every running promotion once, and cheaply, so that only a few need be worked out in full.';
