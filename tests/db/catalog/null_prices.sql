\ir ../support.psql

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

select finish();
rollback;
