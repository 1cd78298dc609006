create function ordering.removed_from_halves(line pricing.quote_line)
returns text[]
language sql stable
as $$
    select array(
        select concat(r.name, case
            when count(distinct h.half) = 1 then format(' (%s-я половина)', min(h.half))
        end)
        from (values
            (1, line.product_id, line.imported_dish_id),
            (2, (line.second_half).product_id, (line.second_half).imported_dish_id)
        ) h (half, product_id, dish_id), unnest(ordering.removed_defaults(
            h.product_id, h.dish_id,
            array(select o from unnest(line.options) o where o.half = h.half is not false)
        )) with ordinality r (name, place)
        group by r.name order by min(h.half), min(r.place)
    );
$$;

comment on function ordering.removed_from_halves is
'The defaults that a line in halves lacks, each with its half unless both lack it.';
