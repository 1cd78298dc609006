create function ordering.fill_required_options(context pricing.context, lines jsonb)
returns jsonb
language plpgsql stable
as $$
begin
    perform pricing.read_cart(lines);
    return (
        select jsonb_agg(case
            when jsonb_typeof(l.value -> 'second_half') = 'object' then jsonb_set(
                filled, '{second_half}', ordering.fill_dish(context, l.value -> 'second_half', true)
            )
            else filled
        end order by l.ordinality)
        from jsonb_array_elements(lines) with ordinality l, ordering.fill_dish(context, l.value, false) filled
    );
end;
$$;

comment on function ordering.fill_required_options is
'Gives each line of a tried cart, and each second half, the options that it still requires.';
