create type pricing.item as (
    line integer,
    variant_id bigint,
    variants int8multirange,
    quantity numeric,
    pieces integer,
    base_price numeric,
    unit_total numeric,
    total numeric,
    set_id bigint,
    slot bigint
);

comment on type pricing.item is
'A line as promotions see it. Its base price has the required options, and is what a set or a gift covers. '
'Halves have none, and both of their variants must be covered.';

create type pricing.bill as (
    items pricing.item [],
    variants int8multirange,
    variant_ids bigint [],
    set_ids bigint [],
    subtotal numeric,
    fee numeric,
    unpaid numeric [],
    loose integer [],
    discount numeric,
    adjustments pricing.adjustment [],
    promotion_ids bigint [],
    combines boolean,
    percent numeric
);

comment on type pricing.bill is
'A cart with some promotions applied. For each item, "unpaid" is what it still costs, and "loose" counts '
'its pieces that no set, gift or group of N has taken. "percent" is what comes off anything added to it.';

create function pricing.make_bill(quote pricing.quote, lines pricing.matched_line[], sent_lines jsonb)
returns pricing.bill
language plpgsql stable
as $$
begin
    return (
        select (
            array_agg(i.item), range_agg((i.item).variants), array_agg((i.item).variant_id),
            array_agg((i.item).set_id), quote.subtotal, quote.fee, array_agg((i.item).total),
            array_agg((i.item).pieces), 0, '{}', '{}', true, 0
        )::pricing.bill
        from (
            select (
                (m).line, (l).variant_id,
                int8multirange(
                    int8range((l).variant_id, (l).variant_id + 1), int8range(other_id, other_id + 1)
                ),
                (l).quantity, case when (l).unit is null then (l).quantity else 0 end,
                case when (l).second_half is null then least((l).unit_total, (m).variant.from_price) end,
                (l).unit_total, (l).total, set_id, slot
            )::pricing.item as item
            from (select unnest(lines) as m, unnest(quote.lines) as l) pair, lateral (
                select coalesce((l).second_half.variant_id, (l).variant_id) as other_id,
                    pricing.cart_number(sent_lines -> (m).line -> 'set_id') as set_id,
                    pricing.cart_number(sent_lines -> (m).line -> 'slot') as slot
                -- Worked out once, though both the item and the order use them.
                offset 0
            ) x
            -- Every tie is settled by this order, which owes nothing to that of the cart.
            order by (l).unit_total desc, (l).variant_id, other_id, (l).quantity, set_id, slot, (l).options
        ) i
    );
end;
$$;

comment on function pricing.make_bill is 'A priced cart with no promotion applied, the dearest dish first.';
