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
    at integer := 0;
begin
    foreach item in array bill.items loop
        at := at + 1;
        continue when not pricing.is_chosen(rule.variants, item.variant_id, item.second_id);
        weights[at] := item.unit_total * ((counted % rule.nth + loose[at]) / rule.nth);
        whole := whole + weights[at];
        counted := counted + loose[at];
        loose[at] := 0;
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
