create function pricing.halve_prices(whole pricing.matched_line)
returns pricing.matched_line
language plpgsql immutable
as $$
declare
    half pricing.matched_line := whole;
    variant storefront.offered_variant := whole.variant;
begin
    -- An odd kopeck is dropped, so that a till has nothing to round.
    variant.price := variant.price / 2;
    half.variant := variant;
    for place in 1..cardinality(half.choices) loop
        if (half.choices[place]).offered.is_splittable then
            half.choices[place].offered.price := (half.choices[place]).offered.price / 2;
        end if;
    end loop;
    return half;
end;
$$;

comment on function pricing.halve_prices is 'A line at half its price, as are the options that go on a half.';
