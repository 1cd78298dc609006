create function pricing.render_options(options pricing.quote_option[], of_second_half boolean)
returns setof json
language sql stable
as $$
    select to_json(option) from (
        select o.option_id, o.name, o.group_id, o.group_name, o.quantity, o.free_quantity, o.unit_price,
            o.total, o.half
        from unnest(options) o where (o.half = 2 is true) = of_second_half
    ) option;
$$;

comment on function pricing.render_options is
'A line''s own options, or its second half''s, as the API gives them.';
