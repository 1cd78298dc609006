\ir ../promotions.psql

create function t.figures(name text) returns text language sql
return (
    select concat_ws(' ', uses, cost, revenue) from pricing.tally
    where promotion_id = t.promo(name)
);

create function t.start_anew() returns void language sql as $$
    select customer.delete_account(), t.settle();
    delete from customer.former_account;
    select t.become('Olga', '+79120000001');
$$;

select t.promote('First', '{"percent": 10, "code": "FIRST", "is_first_order": true}');
select t.promote('Once', '{"percent": 10, "code": "ONCE", "uses_per_guest": 1}');
select t.buy('ONCE');
select is(t.figures('Once'), '1 5000 45000', 'a promotion counts its uses, cost and revenue');
select is(
    array[t.why('ONCE', t.me()), t.why('FIRST', t.me())], '{ALREADY_USED,NOT_FIRST_ORDER}',
    'an order uses up what a guest has once'
);
select is(
    t.quoted(t.line('Pizza'), '{"promo_code": "ONCE"}') #> '{promo_code,needs_sign_in}', 'true',
    'a stranger''s code is believed for now'
);
select throws_ok(
    $$select t.place('{"promo_code": "ONCE", "expected_total": 45000}')$$, 'PT422',
    'PROMO_CODE_REFUSED promo_code', 'and their order is refused with the reason'
);

select ordering.fail_order((t.last()).id, 'REJECTED');
select
    is(
        array[t.why('ONCE', t.me()), t.why('FIRST', t.me())], '{applied,applied}', 'a failure gives both back'
    );
select t.buy('ONCE');
update ordering."order" set kitchen_status = 'CANCELLED'
where id = (t.last()).id;
update ordering."order" set kitchen_status = 'CANCELLED';
select is(t.figures('Once'), '0 0 0', 'so does cancelling, and only once');

select t.buy('ONCE');
update ordering."order" set kitchen_status = 'COMPLETED'
where id = (t.last()).id;
select t.start_anew();
update pricing.purchase set made_on = made_on - 31;
select pricing.on_prune();
select is(
    array[t.why('ONCE', t.me()), t.why('FIRST', t.me())], '{ALREADY_USED,NOT_FIRST_ORDER}',
    'deleting the account resets nothing'
);
select is_empty(
    'select from pricing.purchase where num_nonnulls(order_id, customer_id, restaurant_id, total) > 0',
    'though nothing but a hash of the phone is left of it'
);

select t.promote('Two', '{"percent": 10, "code": "TWO", "max_uses": 2}');
select t.buy('TWO');
select t.buy('TWO');
select is(t.why('TWO'), 'USED_UP', 'a promotion may have so many uses in all');
select lives_ok(
    $$select t.place('{"promo_code": "TWO"}')$$, 'a guest who saw the full price may still order'
);
select is(t.figures('Two'), '2 10000 90000', 'without using it');

select t.promote('Budget', '{"percent": 10, "code": "BUDGET", "budget": 8000}');
select t.buy('BUDGET');
select is(
    array[t.why('BUDGET'), t.why('BUDGET', lines => t.line('Soup'))], '{BUDGET_SPENT,applied}',
    'a discount is given only if the budget has all of it'
);

select t.promote('Birthday', '{"percent": 10, "code": "BDAY", "birthday_days": 2}');
update customer.customer set birthday = current_date - interval '28 years'
where phone is not null;
select t.buy('BDAY');
select is(t.why('BDAY', t.me()), 'ALREADY_USED', 'a birthday comes once a year');
update pricing.purchase set made_on = made_on - 360;
select is(t.why('BDAY', t.me()), 'applied', 'and comes again');

select throws_ok(
    $$select pricing.delete_promotion(t.promo('Two'), 0)$$, 'PT409', 'IN_USE', 'a used promotion stays'
);
select lives_ok($$select pricing.delete_promotion(t.promo('First'), 0)$$, 'an unused one may go');

select finish();
rollback;
