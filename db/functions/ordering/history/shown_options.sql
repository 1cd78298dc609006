create function ordering.shown_options(line ordering.order_line, of_second_half boolean)
returns setof jsonb
language sql stable
as $$
    select jsonb_build_object(
        'option_id', m.catalog_option_id, 'name', m.name,
        'group_id', coalesce(m.modifier_group_id::text, 'ungrouped'),
        'quantity', m.quantity, 'free_quantity', m.free_quantity,
        'unit_price', platform.minor_units(m.modifier_unit_price)
    ) || jsonb_strip_nulls(jsonb_build_object('is_per_line', nullif(m.is_per_line, false), 'half', m.half))
    from ordering.order_line_modifier m
    where (m.order_id, m.line_position) = (line.order_id, line.position)
        and (m.half = 2 is true) = of_second_half
    order by m.position;
$$;

comment on function ordering.shown_options is 'A line''s own options, or its second half''s, for people.';

grant execute on function ordering.shown_options to vitrina_staff, vitrina_guest;
