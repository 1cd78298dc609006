\ir ../support.psql
\ir ../catalog/office.psql

select t.restaurant();
select t.publish(array(
    select
        t.dish(name, 100, extra => jsonb_build_object(
            'description', description, 'sku', sku, 'category', jsonb_build_object('name', category)
        ))
    from (
        values
        ('Пепперони', 'Моцарелла, колбаса', 'Пицца', 'A-1001'),
        ('Четыре сыра', 'Моцарелла, чеддер, пармезан', 'Пицца', null),
        ('Цыплёнок барбекю', 'Курица, солёные огурцы', 'Пицца', null),
        ('Салат с креветками', 'Креветки, огурец, сыр', 'Закуски', null),
        ('Кола', null, 'Напитки', null),
        ('Чай', null, 'Напитки', null),
        ('Чаша риса', null, 'Закуски', null),
        ('Морс', null, 'Напитки', null),
        ('Марс', null, 'Десерты', null),
        ('Chicken wings', null, 'Закуски', null),
        ('Тайный ролл', null, 'Закуски', null)
    ) as dish (name, description, category, sku)
));
select t.edit('product', 'Тайный ролл', '{"is_secret": true}');
select t.served();

create function t.names(found jsonb) returns text language sql
return (select coalesce(string_agg(p ->> 'name', ', '), '') from jsonb_array_elements(found) as p);

select
    is(
        array[t.names(t.search(query)), t.names(t.call('search_products', query))],
        array[found, found], rule
    )
from (
    values
    ('  ПЕППЕРОНИ!', 'Пепперони', 'case and punctuation do not matter'),
    ('цыпленок', 'Цыплёнок барбекю', 'е finds ё'),
    ('чёддер', 'Четыре сыра', 'ё finds е'),
    ('креветка', 'Салат с креветками', 'a word is found in another form'),
    ('огурец', 'Цыплёнок барбекю, Салат с креветками', 'even one that drops a vowel'),
    ('wing', 'Chicken wings', 'in English too'),
    ('сыр', 'Четыре сыра, Салат с креветками', 'a name outranks a description'),
    ('пеп', 'Пепперони', 'a word may be unfinished'),
    ('пеперони', 'Пепперони', 'a letter may be missing'),
    ('пипирони', '', 'but not three wrong'),
    ('слаат', 'Салат с креветками', 'two may be swapped'),
    ('моцарела чедер', 'Четыре сыра', 'every word must match'),
    ('курица с огурцами', 'Цыплёнок барбекю', 'but for prepositions'),
    ('морс', 'Морс', 'a word that is found is not taken for a typo'),
    ('кола', 'Кола', 'a short stem does not begin other words'),
    ('чай', 'Чай', 'nor does a shorter one'),
    ('торс', '', 'a short word keeps its first letter'),
    ($$%_\ ' & | :*$$, '', 'signs are not operators')
) as search (query, found, rule);

select is(t.names(t.search('тайный ролл')), '', 'guests find no secret product');
select is(t.names(t.call('search_products', 'тайный')), 'Тайный ролл', 'staff do');
select is(t.names(t.call('search_products', 'a-1001')), 'Пепперони', 'and find a product by its SKU');
select is(t.names(t.search('напиток')), 'Кола, Чай, Морс', 'guests find a category');

select finish();
rollback;
