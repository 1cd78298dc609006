\ir ../../support.psql

select t.restaurant();
select platform.set_setting('edit_debounce', '0 seconds');
select platform.set_setting('site_url', 'https://pizza.example');
select t.publish(array[
    t.dish('Pizza', 500.5), t.dish('Beer', 200), t.dish('Hidden', 100), t.dish('Fork', 0), t.dish('Soon', 1),
    t.dish('Set', 0, array[t.group('Main', 1, 1, array[t.modifier('Soup', 250), t.modifier('Stew', 300)])]),
    t.dish(
        'Kebab', 1600, array[t.group('Sauce', 1, 1, array[t.modifier('Red', 50)])],
        '{"byWeight": true, "measureUnit": "кг", "weight": 300}'
    )
]);
update catalog.product set is_alcohol = name = 'Beer', is_secret = name = 'Hidden';
select catalog.set_product_status(array[id], 'DRAFT') from catalog.product
where name = 'Soon';

create function t.feed() returns xml language sql as $$
    select t.settle();
    select xmlparse(document convert_from(api_storefront.feed('centre'), 'utf8'));
$$;

create function t.offers()
returns table (id bigint, name text, price text, picture text, description text, url text) language sql as $$
    select * from xmltable('/yml_catalog/shop/offers/offer' passing t.feed()
        columns id bigint path '@id', name text, price text, picture text, description text, url text);
$$;

create function t.findings(listed jsonb) returns setof text language sql
as $$
    select concat(f ->> 'name', ' ', f ->> 'code')
    from jsonb_array_elements(listed) f where f ->> 'message' > ''
$$;

create function t.report() returns storefront.feed_report language sql
as $$ select storefront.report_feed(t.restaurant_id()) $$;

select bag_eq(
    'select name, price from t.offers()',
    $$values ('Pizza', '500.5'), ('Set', '250'), ('Kebab, 300 г', '495')$$,
    'a feed has what can be ordered: a set at its cheapest, and a weighed dish as its least portion'
);
select is(
    (
        select
            t.price_cart(t.restaurant_id(), jsonb_build_array(jsonb_build_object(
                'variant_id', f.id, 'quantity', 0.3,
                'options', jsonb_build_array(jsonb_build_object('option_id', o.id, 'quantity', 1))
            ))) ->> 'total'
        from t.offers() as f cross join catalog.option as o
        where f.name like 'Kebab%' and o.name = 'Red'
    )::numeric, 49500::numeric, 'which is what a quote asks for it'
);
select bag_eq(
    'select t.findings((t.report()).left_out)', array['Beer ALCOHOL', 'Hidden SECRET', 'Fork FEED_FREE'],
    'staff are told what is left out, and why'
);
select set_config('vitrina.permissions', '{catalog.read}', true);
select ok('Soon DRAFT' in (select t.findings((t.report()).left_out)), 'head office, of drafts too');
select ok('Pizza FEED_NO_PICTURE' in (select t.findings((t.report()).cautions)), 'and what VK refuses');
select results_eq(
    $$select id, url, length(description) >= 10 from t.offers() where name = 'Pizza'$$,
    $$select id, 'https://pizza.example/centre/product/pizza', true
      from catalog.product_variant where iiko_dish_id = t.id('Pizza')$$,
    'an offer has its variant''s id, its page in this restaurant, and a description though none was written'
);
select is(
    xpath_exists('//offer[not(categoryId = //category/@id and vendor and currencyId = "RUB")]', t.feed()),
    false, 'each has a listed category, a vendor and roubles'
);

select t.stop('{"Pizza": 0}');
select bag_eq('select name from t.offers()', array['Set', 'Kebab, 300 г'], 'a stop takes an offer out');
select t.stop('{}');

update catalog.product
set
    name = E'<b>Tom</b> & "Jerry"\u0007\n]]>\uffff',
    description = E'<p>Сыр и\tтоматы.</p> Скидка 5%! Звоните +7 (495) 123-45-67. Сайт: pizza.ru\nОстрая.'
where name = 'Pizza';
select results_eq(
    $$select name, description from t.offers() where price = '500.5'$$,
    $$values ('<b>Tom</b> & "Jerry" ]]>', 'Сыр и томаты. Острая.')$$,
    'markup in a name stays text, and a description loses what the services forbid'
);
select is(storefront.feed_name('ПИЦЦА BBQ', 'XL'), 'Пицца BBQ, XL', 'a word in capitals is calmed');
select matches(storefront.feed_name(repeat('слово ', 40), '30 см'), '^.{80,92}…, 30 см$', 'a size stays');
select is(length(storefront.feed_description(repeat('я', 900))), 500, 'a description is cut to 500');
select ok(
    storefront.has_sales_word('Хит сезона') and not storefront.has_sales_word('Хитрый лис, акация'),
    'only whole sales words count'
);

select finish();
rollback;
