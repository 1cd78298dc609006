\ir ../orders.psql
\ir ../../pricing/halves/halves.psql

select t.configure('{"is_enabled": true}');
select t.terms();
select t.publish(array[t.splittable('Cheesy', 500.01), t.splittable('Meaty', 700), t.pizza()] || t.others());
select t.settle();

-- Places an order for 650.01, and gives the item that iiko is sent.
create function t.order() returns jsonb language sql as $$
    select t.place(jsonb_build_object('expected_total', 65001, 'lines', array[
        t.halves(t.part('Cheesy', 'Thin', 'Onion'), t.part('Meaty', 'Ham'))
    ])), t.begin();
    select (t.called()).body #> '{order,items,0}';
$$;

create function t.sent(name text, in_group text, price numeric) returns jsonb language sql
return jsonb_build_object(
    'productId', t.id(name), 'productGroupId', t.id(in_group), 'amount', 1, 'price', price
);

create function t.accept(till_sum numeric, status text default 'WaitCooking') returns text language sql as $$
    select t.webhook(jsonb_set(t.info(status), '{order,sum}', to_jsonb(till_sum))), t.settle();
    select t.state();
$$;

create function t.halving() returns text language sql
as $$
    select concat_ws(
        ' ', (select pricing from iiko_import.halving), (select code from ordering.problem),
        case when t.variant('Meaty') ? 'half_key' then 'on sale' end
    );
$$;

select is(
    t.order(),
    jsonb_build_object(
        'type', 'Compound', 'amount', 1, 'comment', 'Без: Onion (2-я половина)',
        'primaryComponent', jsonb_build_object(
            'productId', t.id('Cheesy'), 'price', 500, 'modifiers', array[t.sent('Onion', 'Tops', 20)]
        ),
        'secondaryComponent', jsonb_build_object(
            'productId', t.id('Meaty'), 'price', 700, 'modifiers', array[t.sent('Ham', 'Tops', 60)]
        ),
        'commonModifiers', array[t.sent('Thin', 'Dough', 10.01)]
    ),
    'halves go as one item, each at twice what the guest pays for it'
);
select is(
    (t.price_cart(t.restaurant_id(), ordering.shown_lines((t.last()).id))) -> 'total', '65001',
    'the order''s lines serve as a cart'
);
select results_eq(
    $$select ordering.held_units(t.restaurant_id(), t.id(name), null)
      from unnest('{Cheesy,Meaty,Ham,Thin}'::text[]) name$$,
    array[0.5, 0.5, 0.5, 1], 'it holds half of each dish and topping, and all of the dough'
);
select is(t.accept(650.01), 'ACCEPTED', 'halves need no check to be sold');

select t.order();
select is(t.accept(1290.01), 'FAILED HALVES_OVERCHARGED ACCEPTED', 'an unchecked till cannot ask for more');
select is(t.step(t.begun()), 'CANCEL', 'the order is cancelled there');
select is(t.halving(), 'OTHER HALVES_OFF', 'halves go off sale, and staff are told why');
select throws_ok('select t.order()', 'PT422', 'INVALID_CART lines');

select iiko_import.record_halving(t.restaurant_id(), 'ADDS');
select t.settle();
select is(
    jsonb_path_query_array(t.order(), 'strict $.** ? (exists (@.price)).price'), '[10.01, 250, 10, 350, 30]',
    'a till that adds up what it is sent gets halved prices'
);

select iiko_import.record_halving(t.restaurant_id(), 'HALVES');
select is(t.accept(700), 'ACCEPTED', 'a checked till asks for more for other reasons');
select ok(ordering.total_differs(t.last()), 'and its sum is reported as any other');

select iiko_import.record_halving(t.restaurant_id(), null);
select t.order();
select ordering.record_report((t.last()).id, t.info('Common', 'The product cannot be split'));
select t.settle();
select is(t.halving(), 'OTHER HALVES_OFF', 'an unchecked till that refuses halves gets no more of them');

-- Runs a check, in which the till counts this many times our sum for the halves.
create function t.check(factor numeric) returns text language plpgsql as $$
declare
    trial ordering.till_trial;
    sent ordering."order";
begin
    delete from ordering.till_trial;
    update ordering."order" set send_by = now() - interval '1 hour';
    perform ordering.start_till_check(t.restaurant_id(), null), t.terms(), t.settle();
    select * into trial from ordering.till_trial where kind = 'HALVES';
    select * into sent from ordering."order" where id = trial.order_id;
    perform ordering.finish_trial_call(sent, 'INSPECT', jsonb_build_object('reply', jsonb_build_object(
        'orders', array[jsonb_build_object('order', jsonb_build_object(
            'sum', sent.total + (factor - 1) * ordering.halves_total(sent.id)
        ))]
    )));
    select * into trial from ordering.till_trial where kind = 'HALVES';
    return trial.finding || ', ' || t.halving();
end;
$$;

select is(t.check(2), 'HALVES_ADDED, ADDS on sale', 'a check tries withdrawn halves, and adapts');
select is(t.check(1), 'PASSED, ADDS on sale', 'the next confirms that');
select is(t.check(1.5), 'OTHER_TOTAL, OTHER HALVES_OFF', 'any other sum ends their sale');
select is(t.check(1), 'PASSED, HALVES on sale', 'until the till is mended');

select finish();
rollback;
