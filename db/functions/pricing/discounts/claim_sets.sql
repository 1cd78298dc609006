create function pricing.claim_sets(rule pricing.rule, bill pricing.bill, takes_unmarked boolean)
returns pricing.claim
language plpgsql stable
as $$
declare
    most_sets constant integer := 100;
    loose integer[] := bill.loose;
    after integer[];
    saving numeric := 0;
    gain numeric;
    seats integer[];
    seat integer;
    places integer[];
    worths numeric[];
    slot_numbers integer[];
    nexts integer[] := array[]::integer[];
    next integer;
begin
    -- A slot with few choices is filled first, lest a wide one take its only dish.
    select array_agg(s.ordinality order by jsonb_array_length(s.choices), s.ordinality) into seats
    from rows from (jsonb_to_recordset(rule.slots) as (quantity integer, choices jsonb)) with ordinality s,
        generate_series(1, s.quantity);
    select array_agg(c.slot_number), array_agg(c.place), array_agg(c.worth) into slot_numbers, places, worths
    from (
        select s.ordinality as slot_number, i.ordinality as place,
            i.base_price - (choice -> 'surcharge')::bigint as worth
        from jsonb_array_elements(rule.slots) with ordinality s, unnest(bill.items) with ordinality i,
            jsonb_path_query_first(
                s.value, 'strict $.choices[*] ? (@.variant_id == $id)', jsonb_build_object('id', i.variant_id)
            ) choice
        where choice is not null and i.base_price is not null
            and coalesce(i.set_id = rule.id and i.slot = s.ordinality - 1 is not false, takes_unmarked)
        order by s.ordinality, worth desc, i.ordinality
    ) c;

    -- One set at a time, of the dishes that save most, for as long as another saves anything.
    <<filling>>
    for _copy in 1..most_sets loop
        after := loose;
        gain := -rule.price;
        foreach seat in array seats loop
            next := coalesce(nexts[seat], array_position(slot_numbers, seat));
            while slot_numbers[next] = seat and after[places[next]] = 0 loop
                next := next + 1;
            end loop;
            exit filling when slot_numbers[next] is distinct from seat;
            nexts[seat] := next;
            after[places[next]] := after[places[next]] - 1;
            gain := gain + worths[next];
        end loop;
        exit when gain <= 0;
        loose := after;
        saving := saving + gain;
    end loop;

    return (
        select (saving, array_agg(taken * coalesce(i.base_price, 0)), loose)::pricing.claim
        from unnest(bill.items) with ordinality i,
            lateral (select bill.loose[i.ordinality] - loose[i.ordinality]) x (taken)
    );
end;
$$;

comment on function pricing.claim_sets is
'As many of one set as a cart fills. A line that is marked for a set and a slot goes into no other.';
