\ir ../../support.psql

select t.restaurant();
select t.restaurant('north');
create function t.pizzas(price numeric) returns jsonb[] language sql as $$
    select array_agg(t.dish(name, price, array[t.group('Extras', 0, 5, array[t.modifier('Ham', 60)])]))
    from unnest('{Pepperoni,Hawaii}'::text[]) name
$$;
select t.publish(t.pizzas(590.55) || t.dish('Tea', 0.1, extra => '{
    "description": " Black ", "weight": 300, "weightUnit": "MILLILITER",
    "nutrition": {"energy": 1.5, "fats": 0}, "allergens": [{"name": "Milk"}]
}'));

select is((storefront.current_snapshot('centre')).revision, 0::bigint, 'with no snapshot one is computed');
select is_empty('table storefront.menu_snapshot', 'and not stored');
select is(
    (storefront.current_snapshot('centre')).payload::jsonb - 'revision', t.menu() - 'revision',
    'it is the one that is stored later'
);

select is(
    t.variant('Tea') - 'id',
    '{"name": "Tea", "price": 10, "from_price": 10, "available": true, "option_set_id": null,
      "is_default": true, "axis_value": null, "max_quantity": null,
      "weight": {"value": 300, "unit": "MILLILITER"},
      "nutrition": {"energy": 1.5, "fats": 0}, "allergens": ["Milk"], "images": []}',
    'a variant has iiko''s price in minor units, and its facts'
);
select is(t.menu() #>> '{products,2,description}', 'Black', 'iiko''s description is the default');
select is(t.variant('Pepperoni') -> 'price', '59055', 'kopecks are exact');
select is(jsonb_array_length(t.menu() -> 'option_sets'), 1, 'equal option sets are stored once');
select is(t.menu('north') - 'revision' - 'restaurant', '{
    "categories": [], "products": [], "option_sets": [], "options": []
}', 'a restaurant without a dish does not show its product');

select t.import(t.pizzas(610), 'north');
select is(t.variant('Hawaii', 'north') -> 'price', '61000', 'restaurants share products, not prices');
select is(t.variant('Hawaii') -> 'price', '59055', 'and one''s import leaves the other alone');

create table t.before as select * from storefront.current_snapshot('centre');
select storefront.rebuild(t.restaurant_id(), with_prices => true);
select results_eq(
    $$select revision, etag from storefront.current_snapshot('centre')$$,
    'select revision, etag from t.before', 'the same content keeps its revision and ETag'
);

update catalog.product set name = '"><b>''', description = 'Ours'
where slug = 'tea';
select is(t.menu() #>> '{products,2,name}', '"><b>''', 'an edit is served, as text');
select is(t.menu() #>> '{products,2,description}', 'Ours', 'a curated description outranks iiko''s');
select is((t.menu() -> 'revision')::bigint, revision + 1, 'under the next revision') from t.before;

update catalog.grid_item set position = -position;
select is(
    jsonb_path_query_array(t.menu(), '$.categories[0].grid[*].product_id'),
    (select jsonb_agg(p.id order by p.id desc) from catalog.product as p), 'a grid keeps its order'
);

delete from catalog.product_option
where product_id = (select min(p.id) from catalog.product as p);
select is(t.choices('Pepperoni'), '{}', 'an option is offered only where it is attached');
select is(t.choices('Hawaii'), '{"Extras 0..5: Ham 6000 0..5"}', 'and stays where it is');

select t.import(t.pizzas(1) || t.dish('Tea', 1, extra => '{"hidden": [false, true, false]}'));
select is(t.variant('Tea'), null, 'what iiko hides is not offered');

update restaurant.restaurant set status = 'DISABLED'
where slug = 'north';
select throws_ok($$select t.menu('north')$$, 'PT404', 'UNKNOWN_RESTAURANT', 'only active ones are served');
select results_eq('select restaurant from api_storefront.menu_snapshots', $$values ('centre')$$, 'or listed');

select finish();
rollback;
