\ir ../../../support.psql

create function t.after(gap interval) returns text language sql as $$
    select t.pass(gap), storefront.on_tick(), catalog.on_tick(), t.settle();
    select concat_ws(' ', t.variant('Pie') -> 'available', (select min(type) from catalog.binding_incident));
$$;

select t.restaurant();
select t.publish(t.dish('Pie', 100) || t.others());
select t.settle();
savepoint priced; -- noqa: PRS

select t.with_others(t.dish('Pie', null));
select t.settle();
select is(t.after('29 minutes'), 'true', 'a dish that loses its price sells on for half an hour');
select is(t.after('1 minute'), 'false PRICE_GONE', 'and staff hear as it goes off sale');
rollback to priced;

select platform.set_setting('hide_after_null_price', '"5 minutes"');
select t.with_others(t.dish('Pie', null));
select t.settle();
select is(t.after('5 minutes'), 'false PRICE_GONE', 'even if that is before the end of grace');
rollback to priced;

create function t.with_ham(dish text, price numeric) returns jsonb language sql
return t.dish(dish, 100, array[t.group('Extras', 0, 1, array[t.modifier('Ham', price)])]);
select t.publish(array[t.with_ham('Pie', 5), t.with_ham('Tart', 5), t.with_ham('Bun', 5)] || t.others());
select t.with_others(t.with_ham('Pie', null), t.with_ham('Tart', 6), t.with_ham('Bun', 7));
select t.after('30 minutes');
select is(
    t.choices('Pie') || t.choices('Tart'), '{"Extras 0..1: Ham 500 0..1 off","Extras 0..1: Ham 500 0..1"}',
    'a modifier''s null price on one dish counts, even while its other prices conflict'
);

select finish();
rollback;
