\ir ../../support.psql
\ir ../office.psql

select t.restaurant(place) from unnest('{centre,north}'::text[]) as place;
select t.publish(t.dishes());
select t.import((t.dishes())[1:1] || t.dish('Tea', 110), 'north');
select t.owner();

create function t.about(product text, query text, who text default 'editor') returns jsonb language sql
return t.request(format(query, t.row_id('product', product), t.restaurant_id('north')), who);

select is(
    t.about('Pepperoni', 'select min_price, max_price from products where id = %s'),
    '[{"min_price": 45000, "max_price": 59000}]',
    'a product lists the range of its prices'
);
select is(
    t.about('Pepperoni', $$
        select restaurant, jsonb_path_query_array(prices, '$.price') as prices
        from product_prices where product_id = %s order by restaurant
    $$),
    '[{"restaurant": "centre", "prices": [45000, 59000]}, {"restaurant": "north", "prices": [45000]}]',
    'each restaurant has the prices of the variants that its iiko has'
);
select is(
    t.about('Pepperoni', $$
        select variant, price, jsonb_path_query_array(reasons, '$.code') as codes from sale_status(%s, %s)
    $$, 'chain'),
    '[{"variant": "25 см", "price": 45000, "codes": []},
      {"variant": "30 см", "price": null, "codes": ["NEVER_IMPORTED"]}]',
    'a franchisee sees each variant by name, even one that its restaurant lacks'
);
select is(
    t.about('Hawaii', 'select name from options where id = any(offered_options(%s)) order by name'),
    '[{"name": "Garlic"}, {"name": "Ham"}, {"name": "Olives"}]',
    'the offered options are those on the product''s own dishes'
);

select t.call('add_alias', t.variant_id('Tea'), t.id('Hawaii')::text);
update iiko_import.imported_dish set state = 'MISSING', problem_since = now()
where dish_id = t.id('Tea') and restaurant_id = t.restaurant_id('north');
select is(
    t.about('Tea', $$
        select dish ->> 'name' as name, ok_in, missing_in, min_price, max_price,
            missing_since = now() as went_now
        from variant_dishes where product_id = %s
    $$),
    '[{"name": "Tea", "ok_in": 1, "missing_in": 1, "min_price": 10000, "max_price": 11000,
       "went_now": true},
      {"name": "Hawaii", "ok_in": 1, "missing_in": 0, "min_price": 50000, "max_price": 50000,
       "went_now": null}]',
    'a variant''s dish comes before its aliases, each with its state across restaurants'
);

select throws_ok(
    $$select t.call(
        'add_variant', t.row_id('product', 'Tea'), t.version('product', 'Tea'), t.id('Tea')::text
    )$$,
    'PT409', 'ALREADY_BOUND dish_id', 'a dish added twice is refused by the name of its argument'
);

select t.add('product', '{"name": "Empty"}');
select is(
    t.about('Empty', $$
        select variant_id, reasons @> '[{"code": "NO_VARIANT"}]' as says from sale_status(%s, %s)
    $$),
    '[{"variant_id": null, "says": true}]',
    'a product with no variant still has its reason'
);

create function t.leave_drinks(fields text) returns void language sql as $$
    select t.call(
        'save_product', fields, t.row_id('product', 'Tea'), t.version('product', 'Tea'),
        null, array[t.row_id('category', 'Drinks')]::text
    )
$$;
select throws_ok(
    $$select t.leave_drinks('{"subtitle": "Hot"}')$$, 'PT422', 'WOULD_BLOCK',
    'a save that takes a published product out of its last category is refused'
);
select t.leave_drinks('{"is_secret": true}');
select is(
    t.about('Tea', 'select subtitle, is_secret, category_ids from products where id = %s'),
    '[{"subtitle": null, "is_secret": true, "category_ids": []}]',
    'fields and categories are judged as one edit'
);
select is(
    t.about('Tea', $$
        select previous_content -> 'is_secret' as was, content -> 'is_secret' as now
        from product_history where product_id = %s limit 1
    $$),
    '[{"was": false, "now": true}]',
    'a revision comes with the one before it'
);

select finish();
rollback;
