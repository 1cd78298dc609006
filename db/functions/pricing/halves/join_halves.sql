create function pricing.join_halves(priced pricing.quote_line[], cart pricing.matched_cart)
returns pricing.quote_line[]
language plpgsql stable
as $$
declare
    half pricing.matched_line;
    line pricing.quote_line;
    second pricing.quote_line;
    split_groups text[];
    first_options integer;
begin
    foreach half in array cart.second_halves loop
        line := priced[half.line + 1];
        second := (pricing.price_lines(array[half]))[1];
        split_groups := array(
            select (c.offered).group_id from unnest((cart.lines[half.line + 1]).choices) c
            where (c.offered).is_splittable
        );
        first_options := cardinality(line.options);
        line.options := line.options || second.options;
        for place in 1..cardinality(line.options) loop
            line.options[place].half := case
                when place > first_options then 2
                when (line.options[place]).group_id = any(split_groups) then 1
            end;
        end loop;

        line.second_half := (
            second.variant_id, second.product_id, second.product_name, second.unit_price,
            second.imported_dish_id, second.dish_id
        )::pricing.second_half;
        line.variant_name := nullif(line.variant_name, line.product_name);
        line.product_name := format('½ %s + ½ %s', line.product_name, second.product_name);
        line.unit_price := line.unit_price + second.unit_price;
        line.unit_total := line.unit_total + second.unit_total;
        line.total := line.total + second.total;
        priced[half.line + 1] := line;
    end loop;
    return priced;
end;
$$;

comment on function pricing.join_halves is 'Prices each second half, and makes one line of it and its first.';
