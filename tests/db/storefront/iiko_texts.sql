\ir ../support.psql
\ir ../catalog/office.psql

select t.restaurant();
select t.restaurant('north');

create function t.pies(small text, large text) returns jsonb[] language sql return array[
    t.dish('Pie 25 см', 450, extra => jsonb_build_object('description', small)),
    t.dish('Pie 30 см', 590, extra => jsonb_build_object('description', large))
];
create function t.texts(of jsonb) returns text[] language sql
return array[of ->> 'intro', of ->> 'composition'];
create function t.found(q text) returns jsonb language sql
as $$ select t.served(); select jsonb_path_query_array(t.search(q), '$[*].name') $$;

select t.publish(t.pies('Состав: сыр. БЖУ 10/12/30', 'Состав: сыр. БЖУ 10/12/30'));
select is(t.texts(t.product('Pie')), '{null,сыр.}', 'iiko''s text is printed once, and without its tail');

select t.import(t.pies('Состав: сыр, арахис. БЖУ 10/12/30', 'Состав: сыр, арахис. БЖУ 10/12/30'));
select is(t.texts(t.product('Pie')), '{null,"сыр, арахис."}', 'a drafted product follows iiko');
select is(
    t.texts(t.product_page('pie') -> 'product'), '{null,"сыр, арахис."}', 'on its page too'
);
select ok(not t.product('Pie') @? '$.variants[*].composition', 'sizes do not repeat their product''s text');

select t.import(t.pies('сыр', 'сыр, кунжут'));
select is(
    array[t.product('Pie') ->> 'composition', t.product('Pie') #>> '{variants,1,composition}'],
    '{сыр,"сыр, кунжут"}', 'a size with other ingredients has a text of its own'
);
select is(t.found('кунжут'), '["Pie"]', 'which search finds');

select t.import(t.pies('сыр', 'сыр'), 'north');
select results_eq(
    $$select variant, composition, restaurant_count, restaurant from jsonb_populate_recordset(
        null::storefront.iiko_detail, t.request(t.ids('select * from iiko_details(<product Pie>)'))
    )$$,
    $$values ('25 см', 'сыр', 2::bigint, 'centre'), ('30 см', 'сыр, кунжут', 1, 'centre'),
        ('30 см', 'сыр', 1, 'north')$$,
    'the editor gets each text that guests see, and where'
);

select t.edit('product', 'Pie', '{"description": "Как у бабушки"}');
select is(
    t.texts(t.product('Pie') #> '{variants,1}'), '{"Как у бабушки","сыр, кунжут"}',
    'ingredients follow iiko beside a description that a person wrote'
);
select t.edit('product', 'Pie', '{"composition": "сулугуни"}');
select is(t.texts(t.product('Pie')), '{"Как у бабушки",сулугуни}', 'what a person wrote is shown');
select ok(not t.product('Pie') @? '$.variants[*].composition', 'for every size');

select t.edit('product', 'Pie', '{"description": "", "composition": null}');
select is(t.texts(t.product('Pie')), '{null,сыр}', 'clearing a text brings iiko''s back');

select finish();
rollback;
