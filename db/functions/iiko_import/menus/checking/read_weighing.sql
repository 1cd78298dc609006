create function iiko_import.read_weighing(staged jsonb)
returns jsonb
language plpgsql immutable
as $$
declare
    written text := lower(coalesce(iiko_import.json_text(staged -> 'measureUnit'), ''));
    unit text := case
        -- Scales weigh in kilograms, and real menus may leave the unit empty.
        when written ~ '^((кг|kg|килограмм|kilogram)\.?)?$' then 'KILOGRAM'
        when written ~ '^(л|l|литр|liter|litre)\.?$' then 'LITER'
    end;
    portion numeric := iiko_import.json_number(staged -> 'weight')
        * case when staged ->> 'weightUnit' in ('KILOGRAM', 'LITER') then 1 else 0.001 end;
begin
    -- A portion of a whole unit only repeats what the price is for.
    return case when unit is not null then jsonb_build_object(
        'unit', unit, 'portion', case when portion >= 0.001 and portion < 1 then round(portion, 3) end
    ) end;
end;
$$;

comment on function iiko_import.read_weighing is
'The unit and usual portion of a staged dish that iiko sells by weight, or null if the unit is unknown.';
