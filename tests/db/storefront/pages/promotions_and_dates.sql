\ir ../../pricing/promotions.psql

set local client_encoding = 'utf8';
create function t.file(path text) returns text language sql
return convert_from(api_service.site_file(path), 'utf8');
create function t.feed() returns text language sql
return convert_from(api_storefront.feed('centre'), 'utf8');

select t.only('Off', '{"kind": "AMOUNT", "amount": 7000}' || t.dishes('Pizza'));
select t.promote('Coded', '{"percent": 50, "max_uses": 9}');
select t.settle();
select matches(t.file('/centre'), '>Pizza</a></h3><p[^>]*></p><span class="price">430.₽', 'a tile is cut');
select matches(t.file('/product/pizza'), '<dd>430.₽.*"price": 430,', 'so are the page and its JSON-LD');
select matches(t.feed(), '<name>Pizza</name><vendor>[^<]*</vendor><price>430<', 'and the feed');

select t.promote('Lunch', jsonb_build_object('kind', 'SET', 'price', 10000, 'slots', jsonb_build_array(
    jsonb_build_object(
        'name', 'Main', 'quantity', 2,
        'choices', jsonb_build_array(jsonb_build_object('variant_id', t.v('Pizza')))
    )
)));
select t.settle();
select matches(
    t.file('/centre'), 'set/\d+">Lunch</a></h3><p[^>]*>Main ×2</p>[^₽]*>Выгода 760.₽<[^₽]*>100.₽', 'a set too'
);
select is(
    storefront.set_notes_html(
        '{"conditions": {"service": "PICKUP", "min_total": 99950, "uses_per_guest": 2}}', 'RUB'
    ),
    e'<small>Только при самовывозе · В заказе от 999.50\u00a0₽ · Заказов на гостя: 2</small>',
    'its price is never shown without its conditions'
);

select matches(t.file('/sitemap.xml') || t.feed(), 'product/soup.*product/soup', 'a dish is listed');
update catalog.product set on_sale_from = current_date + 5
where slug = 'soup';
select t.settle();
select doesnt_match(
    t.file('/centre') || t.file('/sitemap.xml') || t.feed() || t.file('/centre/product/soup'),
    'Soup|product/soup', 'but nowhere before its first day of sale'
);

select finish();
rollback;
