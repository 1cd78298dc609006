create function iiko_import.portion_facts(staged jsonb)
returns jsonb
language plpgsql immutable
as $$
declare
    weight numeric := iiko_import.json_number(staged -> 'weight');
begin
    -- iiko sends zeros for a weight or nutrition that nobody entered.
    return jsonb_build_object(
        'weight', case when weight > 0 and weight < 1e9 then jsonb_build_object(
            'value', trim_scale(round(weight, 3)),
            'unit', coalesce(iiko_import.json_text(staged -> 'weightUnit'), 'GRAM')
        ) end,
        'nutrition', (
            select jsonb_object_agg(n.name, trim_scale(round(value, 3)))
            from unnest(
                '{energy,proteins,fats,carbs,saturatedFattyAcid,salt,sugar}'::text[],
                '{energy,proteins,fats,carbs,saturated_fats,salt,sugar}'::text[]
            ) n (source, name), iiko_import.json_number(staged -> 'nutrition' -> n.source) value
            where value between 0 and 1e9
            having max(value) > 0
        ),
        'allergens', (
            select coalesce(jsonb_agg(distinct name order by name), '[]')
            from jsonb_array_elements(iiko_import.json_list(staged -> 'allergens')) allergen,
                iiko_import.json_text(allergen -> 'name') name
            where name is not null and allergen -> 'isDeleted' is distinct from 'true'
        )
    );
end;
$$;

comment on function iiko_import.portion_facts is 'The weight, nutrition and allergens of a staged row.';
