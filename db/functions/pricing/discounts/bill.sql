create type pricing.item as (
    line integer,
    variant_id bigint,
    second_id bigint,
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
'Halves have none, and have a second variant.';

create type pricing.bill as (
    items pricing.item [],
    variant_ids bigint [],
    halves int8multirange [],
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

create function pricing.make_bill(quote pricing.quote, lines pricing.matched_line[], marks pricing.mark[])
returns pricing.bill
language plpgsql stable
as $$
declare
    bill pricing.bill := (
        null, '{}', '{}', null, quote.subtotal, quote.fee, null, null, 0, '{}', '{}', true, 0
    )::pricing.bill;
    item pricing.item;
begin
    for item in
        select (m).line, (l).variant_id, (l).second_half.variant_id as second_id,
            (l).quantity, case when (l).unit is null then (l).quantity else 0 end,
            case when (l).second_half is null then least((l).unit_total, (m).variant.from_price) end,
            (l).unit_total, (l).total, (mark).set_id, (mark).slot
        from (select unnest(lines) as m, unnest(quote.lines) as l, unnest(marks) as mark) sent
        -- Every tie is settled by this order, which owes nothing to that of the cart.
        order by (l).unit_total desc, (l).variant_id, second_id, (l).quantity, set_id, slot, (l).options
    loop
        bill.items := bill.items || item;
        if item.second_id is null then
            bill.variant_ids := bill.variant_ids || item.variant_id;
        else
            bill.halves := bill.halves || int8multirange(
                int8range(item.variant_id, item.variant_id + 1), int8range(item.second_id, item.second_id + 1)
            );
        end if;
        bill.set_ids := bill.set_ids || item.set_id;
        bill.unpaid := bill.unpaid || item.total;
        bill.loose := bill.loose || item.pieces;
    end loop;
    return bill;
end;
$$;

comment on function pricing.make_bill is 'A priced cart with no promotion applied, the dearest dish first.';
