create function catalog.read_number_cell(cell jsonb, field text)
returns jsonb
language sql stable
as $$
    select case
        when number is null then platform.invalid(
            null, 'INVALID_VALUE.type', jsonb_build_object('type', platform.say('TYPE.number'))
        )
        -- Only a weight can be either 1.25 or 1250.
        when field = 'weight_override' and jsonb_typeof(cell) = 'string' and typed ~ '^[1-9]\d{0,2}[.,]\d{3}$'
            then platform.invalid(null, 'BAD_CELL.thousands')
    end
    from catalog.tidy_cell(cell #>> '{}') typed, catalog.read_number(typed) number;

    select to_jsonb(trim_scale(round(catalog.read_number(catalog.tidy_cell(cell #>> '{}')), 3)));
$$;

comment on function catalog.read_number_cell is 'A cell''s number, to three places. It is never guessed.';
