create function pricing.claim_nth_items(rule pricing.rule, bill pricing.bill)
returns pricing.claim
language plpgsql stable
as $$
declare
    weights numeric[] := array_fill(0, array[cardinality(bill.items)]);
    loose integer[] := bill.loose;
    whole numeric := 0;
    counted integer := 0;
    spare integer;
    item pricing.item;
begin
    for place in 1..cardinality(loose) loop
        item := bill.items[place];
        continue when not rule.variants @> item.variants;
        weights[place] := item.unit_total * ((counted % rule.nth + loose[place]) / rule.nth);
        whole := whole + weights[place];
        counted := counted + loose[place];
        loose[place] := 0;
    end loop;

    -- The pieces that fill no group are the last ones.
    spare := counted % rule.nth;
    for place in reverse cardinality(loose)..1 loop
        exit when spare = 0;
        continue when loose[place] > 0;
        loose[place] := least(bill.loose[place], spare);
        spare := spare - loose[place];
    end loop;
    return (round(whole * rule.percent * 0.01), weights, loose)::pricing.claim;
end;
$$;

comment on function pricing.claim_nth_items is
'Pieces are put in groups of N from the dearest down, and the last of each group is cheaper.';
