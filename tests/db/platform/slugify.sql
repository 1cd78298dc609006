\ir ../support.psql

select is(platform.slugify(typed.name), typed.slug, format('"%s" gives %s', typed.name, typed.slug))
from (
    values
    ('Пепперони 30 см', 'pepperoni-30-sm'), ('  ЩИ с Ёжиками!', 'shchi-s-ezhikami'),
    ('Подъезд, соль', 'podezd-sol'), ('Crème brûlée', 'creme-brulee'), ('🍕', null),
    (normalize('Чай', nfd), 'chay'), (repeat('я', 99), repeat('ya', 40))
) as typed (name, slug);

insert into catalog.tag (name, slug) values ('a', 'ostroe'), ('b', 'ostroe-2');
select is(platform.free_slug('catalog.tag', 'Острое', 'tag'), 'ostroe-3', 'a taken slug is numbered');
select is(platform.free_slug('catalog.tag', '!!', 'tag'), 'tag', 'no letters give the fallback');

select finish();
rollback;
