\ir ../orders.psql
\ir ../../pricing/weights.psql

select t.configure('{"is_enabled": true}');
select t.terms();
select t.publish(array[t.kebab(), t.pizza()] || t.others());
select t.stop('{"Kebab": 0.8, "Bread": 1}');
select t.settle();

create function t.order(line jsonb, total bigint) returns text language plpgsql as $$
declare
    error text;
begin
    perform t.place(jsonb_build_object('lines', array[line], 'expected_total', total));
    return 'placed';
exception when sqlstate 'PT422' then
    get stacked diagnostics error = pg_exception_hint;
    return concat_ws(' ', error::jsonb #>> '{details,0,code}', error::jsonb #>> '{details,0,limit}');
end;
$$;

select is(t.order(t.weigh('Kebab', '0.5', 'Onion', 'Bread'), 87668), 'placed');
select t.begin();
select is(
    jsonb_path_query_array((t.called()).body, 'strict $.order.items.** ? (exists (@.amount)).amount'),
    '[0.5, 1, 1]',
    'iiko gets the weight as the amount of one item, even with an independent option'
);
select is(
    (
        select concat_ws(' ', l -> 'quantity', l ->> 'unit', l -> 'unit_price', l -> 'total')
        from jsonb_array_elements(ordering.shown_lines((t.last()).id)) as l
    ),
    '0.5 KILOGRAM 159999 87668',
    'the order keeps the weight and its unit'
);

select is(t.order(t.weigh('Kebab', '0.4'), 64000), 'NOT_ENOUGH_LEFT 0.3', 'it holds its weight');
select is(t.order(t.weigh('Kebab', '0.3', 'Bread'), 54000), 'NOT_ENOUGH_LEFT 0', 'and a whole bread');
select is(t.order(t.weigh('Kebab', '0.3'), 48000), 'placed', 'the rest can be ordered to the last gram');

select finish();
rollback;
