\ir ../../support.psql

select is(platform.slugify(typed.name), typed.slug, format('"%s" gives %s', typed.name, typed.slug))
from (
    values
    ('Пепперони 30 см', 'pepperoni-30-sm'), ('  ЩИ с Ёжиками!', 'shchi-s-ezhikami'),
    ('Подъезд, соль', 'podezd-sol'), ('Crème brûlée', 'creme-brulee'), ('🍕', null),
    (normalize('Чай', nfd), 'chay'), (repeat('я', 99), repeat('ya', 40)),
    ('Сет №2, 0,5л', 'set-2-0-5l'), ('Д’Артаньян', 'd-artanyan'), ('Chef''s', 'chefs'),
    ('Вино біле', 'vino-bile'), ('М’ЯСО, ЇЖА', 'myaso-yizha'),
    ('Дранікі з грыбамі ў смятане', 'draniki-z-grybami-w-smyatane'),
    ('Қуырдақ', 'quyrdaq'), ('Көже, ІРІМШІК', 'kozhe-irimshik'), ('Чүчпара', 'chuchpara'),
    ('Qo‘y go‘shti, lagʻmon', 'qoy-goshti-lagmon'), ('Қурутоб, шӯрбо, тоҷикӣ', 'qurutob-shurbo-tojiki'),
    ('Ћевапи, пљескавица', 'cevapi-pljeskavitsa'), ('Đuveč', 'djuvec'), ('ხაჭაპური', 'khachapuri'),
    ('Խորոված, ապուր', 'khorovats-apur'), ('Σουβλάκι, ΓΎΡΟΣ', 'souvlaki-gyros'),
    ('İSKENDER, kıymalı şiş', 'iskender-kiymali-sis'), ('Düşbərə', 'dusbere'), ('Weißwurst', 'weisswurst'),
    ('شَاورما ٢', 'shawrma-2'), ('تبولة', 'tbula'), ('חומוס', 'humus'), ('שקשוקה', 'shkshuka')
) as typed (name, slug);

insert into catalog.tag (name, slug) values ('a', 'ostroe'), ('b', 'ostroe-2');
select is(platform.free_slug('catalog.tag', 'Острое', 'tag'), 'ostroe-3', 'a taken slug is numbered');
select is(platform.free_slug('catalog.tag', '!!', 'tag'), 'tag', 'no letters give the fallback');
select is(platform.free_slug('catalog.tag', '辣', 'tag'), 'tag-8fa3', 'an unknown script gives numbers');
select is(platform.slugify('ҚУЫРДАҚ İÉ' collate "C"), 'quyrdaq-ie', 'the locale has no say');

select finish();
rollback;
