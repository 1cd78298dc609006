create function storefront.nutrients(product jsonb)
returns table (place integer, code text, property text, amount text)
language sql stable
as $$
    select n.place, n.code, n.property, storefront.say(
        case n.code when 'energy' then 'PAGE.kilocalories' else 'PAGE.grams' end,
        jsonb_build_object('amount', trim_scale(round((v #>> array['nutrition', n.code])::numeric, 1)))
    )
    from jsonb_array_elements(product -> 'variants') v, (values
        (1, 'energy', 'calories'), (2, 'proteins', 'proteinContent'), (3, 'fats', 'fatContent'),
        (4, 'carbs', 'carbohydrateContent')
    ) n (place, code, property)
    where v -> 'id' = product -> 'default_variant_id' and v #>> array['nutrition', n.code] is not null;
$$;

comment on function storefront.nutrients is
'What 100 g of a product''s usual size holds, with schema.org''s names.';
