create function catalog.count_replacements(of_restaurant bigint, out dishes bigint, out modifiers bigint)
language sql stable
as $$
    select (
        select count(*) from catalog.suggest_dishes() s
        where s.kind = 'REPLACEMENT' and (s.dish).dish_id in (
            select d.dish_id from iiko_import.dish d where d.restaurant_id = of_restaurant
        )
    ), (
        select count(*) from catalog.suggest_modifiers() s
        where s.kind = 'REPLACEMENT' and (s.modifier).modifier_id in (
            select m.modifier_id from iiko_import.modifier m where m.restaurant_id = of_restaurant
        )
    );
$$;

comment on function catalog.count_replacements is
'What bootstrap leaves of a restaurant''s menu for a person.';

grant execute on function catalog.count_replacements to vitrina_admin;
