create function pricing.read_cart(lines jsonb)
returns pricing.cart
language plpgsql stable
as $$
begin
    if jsonb_typeof(lines) is distinct from 'array' then
        perform platform.invalid('lines', 'INVALID_VALUE.cart_lines');
    elsif jsonb_array_length(lines) = 0 then
        perform platform.invalid('lines', 'EMPTY_CART.no_lines');
    elsif jsonb_array_length(lines) > 100 or lines @@ '$[*].options.size() > 50' then
        perform platform.invalid('lines', 'CART_TOO_LARGE.lines_or_options');
    end if;

    return (
        with line as materialized (
            select l.number::integer - 1 as line, pricing.cart_number(l.body -> 'variant_id') as variant_id,
                pricing.cart_quantity(l.body -> 'quantity') as quantity,
                coalesce(nullif(l.body -> 'options', 'null'), '[]') as options
            from jsonb_array_elements(lines) with ordinality l (body, number)
        ),
        option as materialized (
            select l.line, format('options[%s].', o.number - 1) as path,
                pricing.cart_number(o.body -> 'option_id') as option_id, o.body -> 'group_id' as group_id,
                pricing.cart_number(coalesce(nullif(o.body -> 'quantity', 'null'), '1')) as quantity
            from line l, jsonb_array_elements(case when jsonb_typeof(l.options) = 'array' then l.options end)
                with ordinality o (body, number)
        ),
        fault (line, field, reason) as materialized (
            select line, 'variant_id', 'INVALID_VALUE.line_variant' from line where variant_id is null
            union all
            -- 999 is the most that iiko takes.
            select line, 'quantity', 'INVALID_VALUE.line_quantity'
            from line where quantity between 0.001 and 999 is not true
            union all
            select line, 'options', 'INVALID_VALUE.line_options' from line where jsonb_typeof(options) <> 'array'
            union all
            select line, path || 'option_id', 'INVALID_VALUE.option_id' from option where option_id is null
            union all
            select line, path || 'quantity', 'INVALID_VALUE.option_quantity' from option
            where quantity <= 999 is not true
            union all
            select line, path || 'group_id', 'INVALID_VALUE.option_group' from option
            where jsonb_typeof(group_id) not in ('string', 'null')
        )
        select (
            array(
                select (l.line, l.variant_id, l.quantity)::pricing.cart_line
                from line l where l.line <> all(faulty.lines)
            ),
            array(
                select (o.line, o.option_id, nullif(lower(o.group_id #>> '{}'), ''), o.quantity
                )::pricing.cart_option
                from option o where o.quantity > 0 and o.line <> all(faulty.lines)
            ),
            array(select pricing.make_problem(f.line, f.reason, f.field) from fault f)
        )::pricing.cart
        from (select coalesce(array_agg(f.line), '{}') from fault f) faulty (lines)
    );
end;
$$;

comment on function pricing.read_cart is
'Takes ids and quantities from what a client sent, and nothing else.';
