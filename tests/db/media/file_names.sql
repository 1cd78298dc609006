\ir files.psql

select t.restaurant();
select t.publish(array[
    t.dish('Ёжики', 1, extra => '{"sku": "00412"}'), t.dish('Сет', 1), t.dish('Сет 2', 1),
    t.dish('Tea', 1, extra => '{"sku": "set"}')
]);

select
    is(
        (
            select concat_ws(' ', p.name, n.role, n.place)
            from catalog.named_picture(names.file_name) as n
            inner join catalog.product as p on p.id = any(n.product_ids)
        ),
        names.meaning, names.file_name
    )
from (
    values
    ('ежики', 'Ёжики MAIN 0'),
    (normalize('ЁЖИКИ', nfd), 'Ёжики MAIN 0'),
    ('00412', 'Ёжики MAIN 0'),
    ('00412_12', 'Ёжики MAIN 12'),
    ('Ёжики(3)', 'Ёжики MAIN 3'),
    ('Ёжики - Hover', 'Ёжики HOVER 0'),
    ('Ёжики_main', 'Ёжики MAIN 0'),
    ('Сет 2', 'Сет 2 MAIN 0'),
    ('Сет 2 (2)', 'Сет 2 MAIN 2'),
    ('Сет (2)', 'Сет MAIN 2'),
    ('set', 'Tea MAIN 0'),
    ('Ёжики в тумане', null),
    ('-2', null)
) as names (file_name, meaning);

select finish();
rollback;
