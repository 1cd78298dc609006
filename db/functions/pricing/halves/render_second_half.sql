create function pricing.render_second_half(line pricing.quote_line)
returns json
language plpgsql stable
as $$
begin
    return json_build_object(
        'variant_id', (line.second_half).variant_id, 'product_id', (line.second_half).product_id,
        'product_name', (line.second_half).product_name, 'unit_price', (line.second_half).unit_price,
        'options', array(select o from pricing.render_options(line.options, true) o)
    );
end;
$$;

comment on function pricing.render_second_half is 'A line''s second half, as the API gives it.';
