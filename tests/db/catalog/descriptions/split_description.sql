\ir ../../support.psql

select is(to_jsonb(catalog.split_description(typed.description)), typed.parts::jsonb, typed.description)
from (
    values
    (
        'Соус томатный, пармезан КБЖУ на 100гр: б:9г,ж:8г,у:21г,ккал: 196',
        '{"composition": "Соус томатный, пармезан",
          "nutrition": {"proteins": 9, "fats": 8, "carbs": 21, "energy": 196}}'
    ),
    (
        e'Творог, мак.Пищевая ценность продукта на 100 г: Клл 310 ккал Б 7,5 г Ж 12,1 г У 40,0 г\n\n',
        '{"composition": "Творог, мак.",
          "nutrition": {"proteins": 7.5, "fats": 12.1, "carbs": 40, "energy": 310}}'
    ),
    (
        'Вишня, 4±2°C.Пищевая ценность продукта на 100 г: Кал - 210 ккал Б - 4,0 г Ж - 9,5 г У - 27,0 г. ',
        '{"composition": "Вишня, 4±2°C.",
          "nutrition": {"proteins": 4, "fats": 9.5, "carbs": 27, "energy": 210}}'
    ),
    (
        'Состав: рис, лосось (белки 6.5, жиры 3, углеводы 30, 180 ккал)',
        '{"composition": "рис, лосось",
          "nutrition": {"proteins": 6.5, "fats": 3, "carbs": 30, "energy": 180}}'
    ),
    (
        'Низкая калорийность, рис. БЖУ: б 1',
        '{"composition": "Низкая калорийность, рис.", "nutrition": {"proteins": 1}}'
    ),
    ('Яичные белки, сахар', '{"composition": "Яичные белки, сахар", "nutrition": null}'),
    ('КБЖУ уточняйте у повара', '{"composition": "КБЖУ уточняйте у повара", "nutrition": null}')
) as typed (description, parts);

select
    is(
        to_jsonb(catalog.split_description(typed.description)),
        '{"composition": "Рис, лосось",
          "nutrition": {"proteins": 10, "fats": 12.5, "carbs": 30, "energy": 250}}',
        typed.description
    )
from unnest(array[
    'Рис, лосось КБЖУ: 250/10/12,5/30',
    e'Рис, лосось\nБ/Ж/У 10 / 12.5 / 30, 250 ккал',
    'Рис, лосось (250 ккал, Б 10, Ж 12,5, У 30)',
    'Рис, лосось б10/ж12,5/у30 250ккал',
    'Рис, лосось На 100 г: 250 ккал, белки — 10 г, жиры — 12,5 г, углеводы — 30 г',
    'Рис, лосось В 100 г: 250 ккал, 10 г белков, 12,5 г жиров, 30 г углеводов',
    'Рис, лосось Энергетическая ценность 1046 кДж / 250 ккал. Белки, г: 10 Жиры, г: 12,5 Углеводы, г: 30',
    'Калорийность: 250, белков 10, жиров 12,5, углеводов 30. Состав: Рис, лосось'
]) as typed (description);

select finish();
rollback;
