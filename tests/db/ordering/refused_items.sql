\ir orders.psql

create function t.pie(size text, price numeric default 100) returns jsonb language sql
return t.dish(
    'Pie', price, array[t.group('Extras', 0, 3, array[t.modifier('Cheese', 60.5)])],
    jsonb_build_object('sizeId', t.id(size), 'sizeName', size)
);
create function t.dishes() returns jsonb[] language sql
return array[t.pizza(), t.dish('Tea', 90), t.pie('small'), t.pie('large')];
create function t.pie_line(size text) returns jsonb language sql
return (
    select jsonb_build_array(jsonb_build_object('variant_id', v.id, 'quantity', 1))
    from catalog.product_variant as v
    where v.iiko_size_id = t.id(size)
);
-- Handles no event, so that a test sees what the refusal's own transaction has done.
create function t.refuse(lines jsonb, words text, code text default 'Common') returns void language sql as $$
    select t.place(jsonb_build_object(
        'lines', lines, 'expected_total', t.price_cart(t.restaurant_id(), lines) -> 'total'
    ));
    select t.step(jsonb_build_object('reply', jsonb_build_object('orderInfo', t.info(code, words))));
$$;
create function t.off_sale(place text default 'centre') returns jsonb language sql
return jsonb_path_query_array(t.menu(place), '$.products[*].variants[*] ? (!(@.available == true)).name');
create function t.incidents() returns text[] language sql as $$
    select t.settle();
    select array(
        select concat_ws(' ', i.subject, i.resolution) from catalog.binding_incident i
        where i.type = 'ORDER_REJECTED' order by 1
    );
$$;
create function t.end_the_day() returns void language sql as $$
    select t.pass(max(ends_at) - now()) from iiko_import.till_refusal;
    update iiko_import.till_refusal set ends_at = now();
    select storefront.on_tick(), catalog.on_tick();
$$;
create function t.restore() returns void language sql as $$
    select catalog.restore_refused_item(min(id), t.restaurant_id()) from catalog.binding_incident
    where type = 'ORDER_REJECTED';
$$;

select t.configure('{"is_enabled": true}');
select t.terms();
select t.restaurant('north');
update restaurant.restaurant set timezone = 'Asia/Tokyo';
select t.publish(t.dishes() || t.dish('Soup', 300) || t.others());
select t.twice('north', variadic t.dishes() || t.dish('Soup', 300));
savepoint selling; -- noqa: PRS

select t.refuse(t.line('Soup') || t.line('Tea'), format('Product “Tea” (%s) is inactive', t.id('Soup')));
select throws_ok(
    $$select t.price_cart(t.restaurant_id(), t.line('Soup'))$$, 'PT422', 'INVALID_CART lines',
    'a listed dish that the till refuses by id fails the very next quote'
);
select is((t.last()).refused_ids, array[t.id('Soup')], 'the order says which');
select is(t.off_sale(), '["Soup"]', 'only that dish is off sale');
select is(t.off_sale('north'), '[]', 'and only there');
select is(t.incidents(), '{Soup}', 'with an incident');
select is(
    ends_at at time zone 'Asia/Tokyo', date_trunc('day', now() at time zone 'Asia/Tokyo') + '1 day',
    'until the restaurant''s midnight'
) from iiko_import.till_refusal;
select t.twice('centre', variadic t.dishes() || t.dish('Soup', 300) || t.dish('New', 1));
select is(t.off_sale(), '["Soup"]', 'an import that leaves it as it was does not restore it');
savepoint refused; -- noqa: PRS

select t.twice('centre', variadic t.dishes() || t.dish('Soup', 310));
select is(t.off_sale(), '[]', 'one that changes it does');
select is(t.incidents(), '{Soup CAUSE_GONE}');
rollback to refused;
select t.end_the_day();
select is(t.off_sale(), '[]', 'and so does the next day');
select is(t.incidents(), '{Soup CAUSE_GONE}');
select t.refuse(t.line('Soup'), t.id('Soup')::text);
select is(t.off_sale(), '["Soup"]', 'on which it can be refused again');
rollback to refused;
select t.restore();
select is(t.off_sale(), '[]', 'and a person');
select is(t.incidents(), '{Soup PUT_BACK_ON_SALE}');
select throws_ok('select t.restore()', 'PT409', 'NOT_REFUSED');
rollback to refused;
select t.twice('centre', variadic t.dishes());
select t.end_the_day();
select is(t.off_sale(), '["Soup"]', 'one that the menu has lost too stays off on the next day');
select t.restore();
select is(t.off_sale(), '[]', 'unless a person says otherwise');
rollback to selling;

select t.refuse(t.line('Soup'), format('Product “Soup” (%s) is out of stock', t.id('Soup')));
select is(t.off_sale(), '[]', 'what has run out is left to the stop list');
select is((t.last()).refused_ids, array[t.id('Soup')], 'though the guest is told which');
select t.refuse(t.line('Soup'), 'Cannot print “Soup”');
select is(t.off_sale(), '[]', 'a mere name takes nothing off');
select t.refuse(t.line('Tea'), 'Team is not set');
select is(t.state(), 'FAILED REJECTED', 'and a part of a word is no name');

select t.refuse(t.pie_line('small'), format('Product %s is inactive', t.id('Pie')));
select ok(t.off_sale() @> '["small", "large"]', 'an id stands for every size');
select t.restore();
select is(
    t.incidents(), '{"Pie, large PUT_BACK_ON_SALE","Pie, small PUT_BACK_ON_SALE"}', 'and is restored whole'
);
select t.refuse(
    t.pie_line('small') || t.pie_line('large'),
    format('Product %s has no size %s', t.id('Pie'), t.id('large'))
);
select is(t.off_sale(), '["large"]', 'unless the refusal names a size');
rollback to selling;

select t.import(array[t.pizza(), t.dish('Tea', 90), t.pie('small', null), t.pie('large', null)] || t.others());
select t.refuse(t.pie_line('small'), format('Product %s is inactive', t.id('Pie')));
select ok(t.off_sale() @> '["small", "large"]', 'the other sizes that lost their price go too');
rollback to selling;
select t.import(array[t.pizza(), t.dish('Tea', 90), t.pie('small', null), t.pie('large')] || t.others());
select t.refuse(t.pie_line('small'), format('Product %s is inactive', t.id('Pie')));
select is(t.off_sale(), '["small"]', 'a size that alone lost its price goes alone');
rollback to selling;

select t.refuse(t.line('Pizza', 1, 1), format('Product %s is inactive', t.id('Cheese')));
select throws_ok(
    $$select t.price_cart(t.restaurant_id(), t.line('Pizza', 1, 1))$$, 'PT422', 'INVALID_CART lines',
    'a refused modifier fails the very next quote'
);
select is(t.choices('small'), '{"Extras 0..3: Cheese 6050 0..3 off"}', 'on every dish');
select is(t.incidents(), '{Cheese}', 'with an incident');
savepoint without_cheese; -- noqa: PRS
select t.end_the_day();
select is(t.choices('small'), '{"Extras 0..3: Cheese 6050 0..3"}', 'until the next day');
rollback to without_cheese;
select t.restore();
select is(t.choices('small'), '{"Extras 0..3: Cheese 6050 0..3"}', 'or a person''s word');
rollback to selling;

select t.refuse(t.line('Pizza', 1, 1), format('No modifier %s in item %s', t.id('Cheese'), t.id('Pizza')));
select is(t.off_sale(), '[]', 'a dish that is named beside its modifier stays');
select is(
    t.choices('Pizza') || t.choices('small'),
    '{"Extras 0..3: Cheese 6050 0..3 off","Extras 0..3: Cheese 6050 0..3"}', 'and only it loses the modifier'
);

select finish();
rollback;
