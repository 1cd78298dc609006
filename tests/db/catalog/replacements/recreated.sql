\ir ../../support.psql

select t.restaurant();
select t.restaurant('north');
create function t.base(variadic ids text[]) returns jsonb[] language sql as $$
    select array[t.group('Base', 1, 1, array(
        select t.modifier('Thin', 10, jsonb_build_object('id', t.id(id))) from unnest(ids) id
    ))]
$$;
create function t.pizza(id text, groups jsonb[] default '{}') returns jsonb language sql
return t.dish('Pizza', 500, groups, jsonb_build_object('id', t.id(id)));
create function t.pie(size text) returns jsonb language sql
return t.dish('Pie', 100, extra => jsonb_build_object('sizeId', t.id(size), 'sizeName', size));
create function t.open() returns text[] language sql
return array(
    select i.type || ' ' || i.subject from catalog.binding_incident as i
    where i.status = 'OPEN'
);
create function t.history() returns text[] language sql
return array(
    select i.type || ' ' || i.resolution from catalog.binding_incident as i
    order by i.id
);
create function t.accept() returns void language sql as $$
    select catalog.accept_replacements(array(select id from catalog.binding_incident where status = 'OPEN'));
    select t.settle();
$$;

savepoint empty; -- noqa: PRS
select t.publish(array[t.pie('small'), t.pie('large')] || t.others());
select t.settle();
select t.twice('centre', t.pie('small') || '{"name": "Tart"}', t.pie('large') || '{"name": "Tart"}');
select is(t.open(), '{NAME_CHANGED Pie}', 'a rename is one incident, however many sizes the dish has');
select catalog.accept_new_name(max(id)) from catalog.binding_incident;
select
    t.settle(),
    catalog.review_incidents(t.restaurant_id());
select is(t.open(), '{}', 'and is accepted for them all');
rollback to empty;

select t.publish(array[t.pie('small'), t.pie('large')] || t.others());
select t.twice('centre', t.pie('small'));
select is(t.open(), '{"SIZE_MISSING Pie, large"}', 'a dish that lives on can lose a size');
update restaurant.restaurant set status = 'DISABLED';
select t.settle();
select
    is(
        t.history(),
        '{SIZE_MISSING CAUSE_GONE}',
        'a disabled restaurant has no incidents, and nothing returned'
    );
update restaurant.restaurant set status = 'ACTIVE';
select t.settle();
select is(t.open(), '{"SIZE_MISSING Pie, large"}', 'it has them again when it reopens');
update restaurant.restaurant set iiko_external_menu_id = '2';
select t.settle();
select is(t.open(), '{}', 'a purge ends them');
select is(count(*), 2::bigint, 'and keeps what the variants last saw') from catalog.variant_binding
where last_seen_snapshot ->> 'name' = 'Pie';
rollback to empty;

select t.twice(place, t.pizza('old')) from unnest('{centre,north}'::text[]) as place;
select catalog.draft_catalog(t.restaurant_id());
select t.twice('north', t.pie('small'));
select is(t.open(), '{}', 'a draft raises nothing');
select catalog.set_product_status(array(select p.id from catalog.product as p), 'PUBLISHED');
select t.settle();
select is(t.open(), '{ITEM_MISSING Pizza}', 'until it is published with its dish already gone somewhere');

select t.twice('centre', t.pizza('old'), t.pizza('new'));
select t.twice('north', t.pizza('new'));
select is(
    (catalog.draft_catalog(t.restaurant_id())).products, 0::bigint,
    'a candidate in one restaurant is no new product in another that still has both'
);
rollback to empty;

select t.publish(t.pizza('old') || t.others());
select t.twice('north', t.pizza('old'));
select t.twice('north', t.pie('small'));
select t.twice('centre', t.pizza('new'));
select t.accept();
select is(t.open(), '{ITEM_MISSING Pizza}', 'a restaurant with neither id stays in the incident');
select t.twice('north', t.pizza('new'));
select is(t.history(), '{ITEM_MISSING REBOUND}', 'until the new one reaches it');

select t.twice('centre', t.pizza('one'), t.pizza('another'));
select throws_ok('select t.accept()', 'PT409', 'NO_CLEAR_CANDIDATE incident_ids', 'a tie is for a person');
select throws_ok(
    $$select catalog.accept_suggestions(array(select id from catalog.dish_suggestion))$$,
    'PT409', 'NO_CLEAR_CANDIDATE suggestion_ids', 'and both cannot be accepted'
);
rollback to empty;

select t.publish(t.pizza('old') || t.others());
select t.twice('centre', t.pizza('new', t.base('thin')));
select t.accept();
select
    is(t.open(), '{REQUIRED_GROUP_EMPTY Pizza}', 'a rebind to a dish that cannot be ordered is not silent');
rollback to empty;

select t.publish(t.pizza('old', t.base('thin')) || t.others());
select t.import(t.pizza('old', t.base('new thin')) || t.others());
select t.settle();
select is(t.open(), '{}', 'a re-created required modifier has its grace');
select t.twice('centre', t.pizza('old', t.base('new thin')));
select is(t.open(), '{POSSIBLE_REPLACEMENT Thin}', 'and is one incident, not one more for each dish');
select catalog.bind_modifier(min(id), t.id('new thin'), '') from catalog.option;
select t.settle();
select is(t.open(), '{}', 'which binding the option to both ends');
rollback to empty;

select t.publish(array[t.pizza('old', t.base('thin')), t.dish('Calzone', 1, t.base('thin'))] || t.others());
select t.twice('centre', t.pizza('old', t.base('thin')), t.dish('Calzone', 1));
select t.twice('centre', t.dish('Calzone', 1));
select is(t.open(), '{ITEM_MISSING Pizza}', 'a modifier is not missed on a dish that dropped it long ago');

select finish();
rollback;
