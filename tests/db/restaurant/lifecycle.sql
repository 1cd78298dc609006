\ir ../support.psql

select t.restaurant();

select throws_ok(
    $$update restaurant.restaurant set iiko_organization_id = t.id('other')$$,
    'PT409', 'IMMUTABLE_ORGANIZATION', 'a restaurant keeps its organization'
);
select throws_ok(
    'update restaurant.restaurant set iiko_terminal_group_id = null', '23514', null,
    'an active restaurant needs a terminal group'
);
select throws_ok(
    $$update restaurant.restaurant set timezone = 'Mars/Olympus'$$, '22023', null,
    'a time zone has to exist'
);
select is((restaurant.find_restaurant(' CENTRE ')).slug, 'centre', 'a slug is found however it is typed');

update restaurant.restaurant set status = 'CLOSED';
select throws_ok(
    $$update restaurant.restaurant set status = 'ACTIVE'$$, 'PT409', 'RESTAURANT_CLOSED', 'closed is for good'
);

select finish();
rollback;
