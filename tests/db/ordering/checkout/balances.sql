\ir ../orders.psql

select t.configure('{"is_enabled": true}');
select t.terms();

create function t.order(pizzas int, cheese int default 0) returns text language plpgsql as $$
declare
    error text;
begin
    perform t.place(jsonb_build_object(
        'lines', t.line('Pizza', pizzas, cheese), 'expected_total', pizzas * (50000 + cheese * 6050)
    ));
    return 'placed';
exception when sqlstate 'PT422' then
    get stacked diagnostics error = pg_exception_hint;
    return concat_ws(' ', error::jsonb #>> '{details,0,code}', error::jsonb #>> '{details,0,limit}');
end;
$$;

select t.stop('{"Pizza": 5, "Cheese": 4}');
select is(t.order(2, 2), 'placed');
select is(t.order(4), 'NOT_ENOUGH_LEFT 3', 'an order that is being sent holds its dishes');
select is(t.order(1, 1), 'NOT_ENOUGH_LEFT 0', 'and its options');

select t.start('STOP_LIST');
select t.webhook(t.info('WaitCooking'));
select t.settle();
select is(t.order(4), 'NOT_ENOUGH_LEFT 3', 'also once a till has it');
update ordering."order" set reached_at = jsonb_build_object('ACCEPTED', clock_timestamp());
select iiko_import.finish_job(t.running('STOP_LIST'));
select is(t.order(4), 'NOT_ENOUGH_LEFT 3', 'and after a stop list that was asked for before then');
update ordering."order" set reached_at = jsonb_build_object('ACCEPTED', now() - interval '1 minute');
select t.stop('{"Pizza": 3}');
select is(t.order(3), 'placed', 'until iiko gives a newer stop list, which has counted it');

select is(t.order(1), 'NOT_ENOUGH_LEFT 0');
select ordering.fail_order((t.last()).id, 'TIMED_OUT');
select is(t.order(3), 'placed', 'a failed order holds nothing');
select t.webhook(t.info('Cancelled'));
select t.settle();
select is(t.order(3), 'placed', 'nor does a cancelled one');

select finish();
rollback;
