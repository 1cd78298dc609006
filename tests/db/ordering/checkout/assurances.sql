\ir ../orders.psql
\ir ../../customer/signing_in.psql

select t.configure('{"is_enabled": true}');
select t.terms();

create function t.order(consent integer, is_adult boolean default null, key text default gen_random_uuid())
returns api_guest.orders language sql as $$
    select api_guest.place_order(
        'centre', t.line('Pizza'), 50000, key, 'PICKUP', comment => 'Ring',
        consent_version => consent, is_adult => is_adult
    );
$$;
create function t.quoted(dish text) returns jsonb language sql
return pricing.render_quote(
    ordering.quote_cart(pricing.make_context(t.restaurant_id()), t.line(dish))
)::jsonb;

select is((t.order(null, true)).is_adults_only, false, 'a chain with no texts and no 18+ asks for nothing');

select t.publish_text('CONSENT', 'I agree');
select throws_ok(
    'select t.order(null)', 'PT422', 'CONSENT_REQUIRED consent_version',
    'a guest who signed in before the text was published is asked at checkout'
);
select (t.order(1, key => 'the cart')).id as placed \gset
select is(t.consents('+79120000001'), '{+CONSENT 1 ORDER}', 'the order records the tick');
select lives_ok('select t.order(null)', 'and the next one needs none');
select t.publish_text('CONSENT', 'I agree to more');
select is(
    (t.order(null, key => 'the cart')).id, :placed::bigint, 'a repeat finds its order, whatever is ticked'
);
select throws_ok(
    'select t.order(null)', 'PT422', 'CONSENT_REQUIRED consent_version', 'a new version asks again'
);

select platform.set_setting('edit_debounce', '0 seconds');
update catalog.product set is_adults_only = true
where name = 'Pizza';
select is(
    array[t.quoted('Pizza') -> 'is_adults_only', t.quoted('Soup') -> 'is_adults_only'], '{true,false}',
    'a quote says whether the cart is 18+'
);
select t.settle();
select is(t.product_page('pizza') #> '{product,is_adults_only}', 'true', 'and so does the product');
select throws_ok(
    format('select t.order(2, %L)', said), 'PT422', 'AGE_NOT_CONFIRMED is_adult',
    'the guest must confirm their age'
) from unnest('{null,false}'::boolean[]) as said;
select is((t.order(2, true)).is_adults_only, true, 'the order is marked');
select t.begin();
select is(
    (t.called()).body #>> '{order,comment}', '18+: проверьте документ при выдаче; Ring',
    'and whoever hands it over is told first thing'
);

update catalog.product set is_adults_only = false;
select catalog.save_option(id, version, '{"is_adults_only": true}') from catalog.option
where name = 'Cheese';
select is(
    array(
        select api_storefront.quote('centre', t.line('Pizza', 1, cheese)) ->> 'is_adults_only'
        from generate_series(0, 1) as cheese
    ),
    '{false,true}', 'an 18+ option counts once it is chosen'
);
select throws_ok(
    $$select t.place(jsonb_build_object('lines', t.line('Pizza', 1, 1), 'expected_total', 56050))$$,
    'PT422', 'AGE_NOT_CONFIRMED is_adult', 'and needs the same confirmation'
);

select finish();
rollback;
