create function iiko_import.portion_facts(staged jsonb)
returns jsonb
language plpgsql immutable
as $$
declare
    weight numeric := iiko_import.json_number(staged -> 'weight');
    given jsonb := staged -> 'nutrition';
    nutrition jsonb;
    allergens jsonb := jsonb_build_array();
begin
    -- iiko sends zeros for a weight or nutrition that nobody entered.
    if given is not null then
        nutrition := jsonb_strip_nulls(jsonb_build_object(
            'energy', iiko_import.json_amount(given -> 'energy'),
            'proteins', iiko_import.json_amount(given -> 'proteins'),
            'fats', iiko_import.json_amount(given -> 'fats'),
            'carbs', iiko_import.json_amount(given -> 'carbs'),
            'saturated_fats', iiko_import.json_amount(given -> 'saturatedFattyAcid'),
            'salt', iiko_import.json_amount(given -> 'salt'),
            'sugar', iiko_import.json_amount(given -> 'sugar')
        ));
    end if;
    if staged -> 'allergens' <> '[]' then
        select coalesce(jsonb_agg(distinct name order by name), '[]') into allergens
        from jsonb_array_elements(iiko_import.json_list(staged -> 'allergens')) allergen,
            iiko_import.json_text(allergen -> 'name') name
        where name is not null and allergen -> 'isDeleted' is distinct from 'true';
    end if;
    return jsonb_build_object(
        'weight', case when weight > 0 and weight < 1e9 then jsonb_build_object(
            'value', trim_scale(round(weight, 3)),
            'unit', coalesce(iiko_import.json_text(staged -> 'weightUnit'), 'GRAM')
        ) end,
        'nutrition', case when nutrition @? '$.* ? (@ > 0)' then nutrition end,
        'allergens', allergens
    ) || jsonb_strip_nulls(jsonb_build_object('picture', iiko_import.json_text(staged -> 'picture')));
end;
$$;

comment on function iiko_import.portion_facts is
'The weight, nutrition, allergens and picture of a staged row.';
