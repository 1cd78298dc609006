\ir ../../support.psql
\ir ../office.psql

select t.restaurant();
select t.restaurant('north');

create function t.pie(size text, price numeric, name text default 'Pie') returns jsonb language sql
return t.dish(name, price, extra => jsonb_build_object('sizeId', t.id(size), 'sizeName', size));

create function t.drinks(least_taken int, free int default 0) returns jsonb language sql
return t.group('Drink', 0, 0, array[t.modifier('Cola', 90), t.modifier('Juice', 120)], jsonb_build_object(
    'limits', jsonb_build_object('min', least_taken, 'max', 3, 'free', free)
));

-- A group in which each modifier has limits of its own.
create function t.dips(least_taken int, variadic dips jsonb[]) returns jsonb language sql
return t.group('Dip', least_taken, 5, dips, '{"childLimits": true}');

create function t.dip(name text, price numeric, min int, max int, free int default 0)
returns jsonb language sql
return t.modifier(name, price, jsonb_build_object(
    'limits', jsonb_build_object('min', min, 'max', max, 'free', free)
));

create function t.cautions(product text) returns jsonb language sql
return jsonb_path_query_array(
    t.request(format('select publication_cautions(%s)', t.row_id('product', product))), '$.*[*].message'
);

create table t.first as
select
    array[
        t.dish('Tea', 90), t.dish('Cake', 200), t.dish('Fork', 0), t.pie('small', 0), t.pie('large', 500),
        t.pie('small', 0, 'Gift'), t.pie('large', 0, 'Gift'), t.pie('large', 400, 'Tart'),
        t.dish('Service', 200, extra => '{"type": "SERVICE"}'), t.dish('Zone fee', 0),
        t.dish('Kebab', 1600, extra => '{"byWeight": true, "measureUnit": "порц"}'),
        t.dish('Latte', 200, array[t.group('Milk', 1, 1, array[t.modifier('Oat', null)])]),
        t.dish('Set, paid', 0, array[t.drinks(1)]),
        t.dish('Set, second paid', 0, array[t.drinks(2, free => 1)]),
        t.dish('Set, one group paid', 0, array[t.drinks(1), t.dips(1, t.dip('Salt', 0, 0, 1))]),
        t.dish('Set, too few free', 0, array[t.dips(2, t.dip('Salt', 0, 0, 1), t.dip('Mayo', 20, 0, 1))]),
        t.dish('Set, mandatory', 0, array[t.dips(0, t.dip('Salt', 0, 0, 1), t.dip('Mayo', 20, 1, 1))]),
        t.dish('Free, optional', 0, array[t.drinks(0)]),
        t.dish('Free, allowance', 0, array[t.drinks(1, free => 1)]),
        t.dish('Free, own allowance', 0, array[t.dips(1, t.dip('Mayo', 20, 0, 2, free => 1))]),
        t.dish('Free, a choice', 0, array[t.dips(1, t.dip('Salt', 0, 0, 1), t.dip('Mayo', 20, 0, 1))])
    ] as dishes;
select t.import(dishes) from t.first;
select t.import(array[t.dish('Cake', 0)], 'north');
insert into iiko_import.order_terms (restaurant_id, restrictions)
values (t.restaurant_id(), jsonb_build_object('defaultDeliveryServiceProductId', t.id('Zone fee')));
select catalog.draft_catalog(t.restaurant_id());

create table t.report as
select * from catalog.publish_drafts(t.restaurant_id());

select results_eq(
    $$select name, b ->> 'rule', b ->> 'message' from t.report, jsonb_array_elements(blockers) b
      where name not like 'Free,%'$$,
    $$values
        ('Cake', 'FREE',
            'A guest could have it for nothing. Only some restaurants price it so, such as "north".'),
        ('Fork', 'FREE', 'A guest could have it for nothing.'),
        ('Pie', 'FREE', 'A guest could have the size "small" for nothing.'),
        ('Gift', 'FREE', 'A guest could have it for nothing.'),
        ('Service', 'FEE', 'It is a fee in iiko, not a dish.'),
        ('Zone fee', 'FEE', 'It is a fee in iiko, not a dish.'),
        ('Kebab', 'BY_WEIGHT', 'iiko sells it by weight, but its unit there is '
            'neither the kilogram nor the litre, so guests can order only whole units.'),
        ('Latte', 'REQUIRED_GROUP_EMPTY',
            'iiko requires a choice in "Milk", but has nothing on sale in it. '
            'In iiko, put one of its modifiers on sale, or make the group optional.')$$,
    'fees, goods weighed in an unknown unit and what costs nothing are left, each with its reason'
);
select set_eq(
    $$select name from catalog.product where status = 'PUBLISHED'$$,
    $$select name from catalog.product where name ~ '^(Tea|Tart|Set,)'$$,
    'a set priced 0 is published only if every way to order it has a price'
);

select t.call('set_product_status', id::text, version::text, 'PUBLISHED') from catalog.product
where name ~ '^(Fork|Free,)';
select set_eq(
    $$select p ->> 'name' from jsonb_array_elements(t.served() -> 'products') p
      where p @? '$.variants[*] ? (@.from_price == 0)'$$,
    $$select name from catalog.product where name ~ '^(Fork|Free,)'$$,
    'a person may publish what was left, and the menu agrees on what costs nothing'
);
select is(t.cautions('Fork'), '["A guest could have it for nothing."]', 'its page says so');
select is(t.cautions('Tea'), '[]', 'and says nothing of a dish that has a price');

update catalog.option set enabled = false
where name = 'Salt';
select is(t.cautions('Free, a choice'), '[]', 'a free choice that guests are not offered does not count');

update catalog.product_variant set enabled = false
where iiko_dish_id = t.id('Pie') and iiko_size_id = t.id('small');
select t.import(dishes || t.pie('small', 0, 'Tart') || t.pie('huge', 900, 'Tart')) from t.first;
select catalog.draft_catalog(t.restaurant_id());
select is(blockers, '[]', 'a pie is published once its free size is off')
from catalog.publish_drafts(t.restaurant_id())
where name = 'Pie';
select is(
    jsonb_path_query_array(t.product('Tart'), '$.variants[*].name'), '["large", "huge"]',
    'a free size that joins a published product does not go on sale'
);
select is(
    t.cautions('Tart'), '["The size \"small\" is off. A guest could have it for nothing."]',
    'and its page says why'
);

select finish();
rollback;
