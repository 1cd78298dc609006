\ir ../../ordering/orders.psql

select t.configure('{"is_enabled": true}');
select t.terms();

create function t.problems(cheese int default 0) returns jsonb language plpgsql as $$
declare
    error text;
begin
    perform t.place(jsonb_build_object('lines', t.line('Pizza', 1, cheese)));
    return '[]';
exception when sqlstate 'PT422' then
    get stacked diagnostics error = pg_exception_hint;
    return jsonb_path_query_array(error::jsonb, '$.details[*].code');
end;
$$;

select platform.set_setting('edit_debounce', '0 seconds');
update catalog.product set is_alcohol = true
where name = 'Pizza';

select is(
    (t.variant('Pizza') -> 'available', t.variant('Pizza') -> 'price'), ('false'::jsonb, '50000'::jsonb),
    'alcohol is in the menu with its price, and not available'
);
select is(
    jsonb_path_query_array(
        t.product_page('pizza'), '$.product ? (@.is_alcohol == true).variants[*].available'
    ),
    '[false]', 'its page agrees, and says why'
);
select is(t.problems(), '["ALCOHOL"]', 'it cannot be ordered');
select results_eq(
    $$select e.code from catalog.product p, storefront.explain(p.id, t.restaurant_id()) e
      where p.name = 'Pizza'$$,
    $$values ('ALCOHOL')$$, 'staff are given the same reason'
);

select platform.set_setting('stoplist_behaviour', 'hidden');
select isnt(t.variant('Pizza'), null, 'it is shown even where what is sold out is hidden');
select t.stop('{"Pizza": 0}');
select is(t.variant('Pizza'), null, 'until it is sold out itself');

select t.stop('{}');
update catalog.product set is_alcohol = false
where name = 'Pizza';
select t.settle();
select is(t.problems(), '[]', 'without the mark it sells again');

select platform.set_setting('stoplist_behaviour', 'greyed');
select catalog.save_option(id, version, '{"is_alcohol": true}') from catalog.option
where name = 'Cheese';
select t.settle();
select is(
    jsonb_path_query_array(t.product_page('pizza'), '$.options[*].is_alcohol')
    || jsonb_path_query_array(t.product_page('pizza'), '$.option_sets[*].groups[*].options[*].available'),
    '[true, false]', 'an option that is alcohol is shown, and not available'
);
select is(
    array[t.problems(1), t.problems(0)], array['["OPTION_UNAVAILABLE"]', '[]']::jsonb[],
    'its dish sells only without it'
);

select finish();
rollback;
