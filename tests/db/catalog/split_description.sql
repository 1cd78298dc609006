\ir ../support.psql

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
        '{"composition": "Творог, мак.", "nutrition": {"proteins": 7.5, "fats": 12.1, "carbs": 40, "energy": 310}}'
    ),
    (
        'Вишня, при 4±2°C.Пищевая ценность продукта на 100 г: Кал - 210 ккал Б - 4,0 г Ж - 9,5 г У - 27,0 г. ',
        '{"composition": "Вишня, при 4±2°C.", "nutrition": {"proteins": 4, "fats": 9.5, "carbs": 27, "energy": 210}}'
    ),
    (
        'Состав: рис, лосось (белки 6.5, жиры 3, углеводы 30, 180 ккал)',
        '{"composition": "рис, лосось", "nutrition": {"proteins": 6.5, "fats": 3, "carbs": 30, "energy": 180}}'
    ),
    ('Яичные белки, сахар', '{"composition": "Яичные белки, сахар", "nutrition": null}'),
    ('КБЖУ уточняйте у повара', '{"composition": "КБЖУ уточняйте у повара", "nutrition": null}')
) as typed (description, parts);

select finish();
rollback;
