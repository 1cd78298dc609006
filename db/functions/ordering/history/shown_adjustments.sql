create function ordering.shown_adjustments(of_order bigint)
returns jsonb
language plpgsql stable
as $$
begin
    return (
        select coalesce(jsonb_agg(jsonb_build_object(
            'kind', a.kind, 'name', a.name, 'line', a.line_position - 1,
            'amount', platform.minor_units(a.amount)
        ) order by a.position), '[]')
        from ordering.order_adjustment a where a.order_id = of_order
    );
end;
$$;

comment on function ordering.shown_adjustments is 'An order''s discounts and fee, as its quote gave them.';

grant execute on function ordering.shown_adjustments to vitrina_staff, vitrina_guest;
