create function pricing.price_lines(lines pricing.matched_line[])
returns pricing.quote_line[]
language plpgsql stable
as $$
begin
    return array(
        select ((l.variant).variant_id, (l.variant).product_id, (l.variant).product_name, (l.variant).name,
            l.quantity, (l.variant).price, o.unit_total, o.total, coalesce(o.options, '{}'),
            (l.variant).imported_dish_id, (l.variant).dish_id, (l.variant).size_id, (l.variant).sold_by.unit,
            null
        )::pricing.quote_line
        from unnest(lines) l, lateral (
            select array_agg((c.offered, c.quantity)::storefront.portion) as portions
            from unnest(l.choices) c where c.quantity > 0
        ) taken, lateral (
            select (l.variant).price + coalesce(sum(cost), 0) as unit_total,
                -- A till has a sum in kopecks for the dish and for each modifier.
                round((l.variant).price * l.quantity)
                    + coalesce(sum(storefront.option_total(cost, l.quantity, is_per_line)), 0) as total,
                array_agg((
                    (u.option).option_id, (u.option).name, (u.option).group_id, (u.option).group_name,
                    u.quantity, u.free, (u.option).price, cost, (u.option).modifier_id, is_per_line, null
                )::pricing.quote_option order by (u.option).position) as options
            from storefront.free_units(taken.portions) u, lateral (
                select (u.option).price::numeric * (u.quantity - u.free),
                    pricing.is_per_line((l.variant).sold_by, u.option)
            ) x (cost, is_per_line)
        ) o
        order by l.line
    );
end;
$$;

comment on function pricing.price_lines is 'The lines of a cart that has no problems, at iiko''s prices.';
