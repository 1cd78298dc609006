\ir ../../media/files.psql

select t.restaurant();
select t.publish(array[
    t.dish('Ёжики', 1, extra => '{"sku": "00412"}'), t.dish('Сет', 1), t.dish('Сет 2', 1),
    t.dish('Tea', 1, extra => '{"sku": "set"}')
]);

select
    is(
        (
            select concat_ws(' ', p.name, n.role, n.place)
            from catalog.read_picture_names(array[names.file_name]) as n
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
    ('01. Ёжики', 'Ёжики MAIN 1'),
    ('12_Ёжики_hover', 'Ёжики HOVER 12'),
    ('03) Сет 2', 'Сет 2 MAIN 3'),
    ('Ёжики — копия', 'Ёжики MAIN 8000'),
    ('Ёжики - копия (2)', 'Ёжики MAIN 12002'),
    ('Сет copy 2', 'Сет MAIN 7002'),
    ('Копия Ёжики', 'Ёжики MAIN 6000'),
    ('01. Сет — копия', 'Сет MAIN 8001'),
    ('Ёжики в тумане', null),
    ('01. Ёжики в тумане', null),
    ('-2', null)
) as names (file_name, meaning);

select t.store(name, 700, 700) from unnest('{a,b}'::text[]) as name;
select media.refuse_file(0, media.receive_upload('notes', 'image', 'notes'), 'NOT_AN_IMAGE', '"No."');
-- Files are "name:content", and content that is not in the library failed to upload.
create function t.claims(files text[]) returns text[] language sql as $$
    select array_agg(concat_ws(' ', c.role, nullif(c.rivals, '{}')) order by c.number)
    from catalog.match_files_to_products(
        files, array(select split_part(f, ':', 1) from unnest(files) f),
        array(select t.file(split_part(f, ':', 2)) from unnest(files) f)
    ) c;
$$;
select is(t.claims(files), claims, rule) from (
    values
    (array['Tea:a', 'set:b'], array['MAIN {set:b}', 'MAIN {Tea:a}'], 'two files for one place are rivals'),
    (array['Tea:a', 'set:a'], array['MAIN', 'MAIN'], 'copies of one file are not'),
    (array['Tea:a', 'Tea_hover:b'], array['MAIN', 'HOVER'], 'nor are files for two roles'),
    (array['Tea:a', 'Tea:notes'], array['MAIN', 'MAIN {Tea:a}'], 'nor is a sidecar that is no picture'),
    (array['Tea-2:a', 'Tea:lost'], array['GALLERY', 'MAIN'], 'a failed file keeps its place'),
    (array['Tea — копия:a', 'Tea:b'], array['GALLERY', 'MAIN'], 'a copy comes after its original'),
    (array['Tea-3:a', 'Tea-2:b'], array['GALLERY', 'MAIN'], 'with no unnumbered file, the lowest leads')
) as cases (files, claims, rule);

select finish();
rollback;
