create function pricing.subtract_shares(sums numeric[], amount numeric, weights numeric[])
returns numeric[]
language plpgsql immutable
as $$
declare
    whole numeric := 0;
    weight numeric;
    share numeric;
    odd numeric := amount;
    lucky integer;
begin
    -- Loops, since a quote does this several times, and starting a query takes longer than they do.
    foreach weight in array weights loop
        whole := whole + weight;
    end loop;
    for place in 1..cardinality(weights) loop
        continue when weights[place] = 0;
        share := div(weights[place] * amount, whole);
        sums[place] := sums[place] - share;
        odd := odd - share;
    end loop;
    if odd > 0 then
        for lucky in
            select w.place from unnest(weights) with ordinality w (weight, place)
            order by mod(w.weight * amount, whole) desc, w.place limit odd
        loop
            sums[lucky] := sums[lucky] - 1;
        end loop;
    end if;
    return sums;
end;
$$;

comment on function pricing.subtract_shares is
'Spreads an amount over sums by weight, in whole kopecks. The odd ones go to the largest remainders.';
