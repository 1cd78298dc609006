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

select throws_ok(
    $$update restaurant.restaurant set status = 'DRAFT'$$, 'PT409', 'INVALID_TRANSITION',
    'a restaurant never becomes a draft again'
);
select throws_ok(
    $$update restaurant.restaurant set status = 'CLOSED'$$, 'PT422', 'REQUIRED reason',
    'closing needs a reason'
);

update restaurant.restaurant set status = 'CLOSED', close_reason = 'The lease ended';
select is(closed_at, now(), 'closing records its time') from restaurant.restaurant;
select throws_ok('update restaurant.restaurant set ' || change, 'PT409', 'RESTAURANT_CLOSED', rule)
from (
    values
    ($$closed_at = '2020-01-01'$$, 'a closed restaurant keeps its time of closing'),
    ($$iiko_external_menu_id = '2'$$, 'and its menu'),
    ($$iiko_terminal_group_id = t.id('bar')$$, 'and its terminal group')
) as attempt (change, rule);
select lives_ok($$update restaurant.restaurant set slug = 'old-centre'$$, 'but can give up its slug');
select throws_ok(
    $$update restaurant.restaurant set status = 'ACTIVE'$$, 'PT409', 'RESTAURANT_CLOSED', 'closed is for good'
);

select finish();
rollback;
