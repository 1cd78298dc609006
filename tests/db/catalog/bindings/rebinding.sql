\ir ../../support.psql
\ir ../office.psql

select t.restaurant();
select t.restaurant('north');
create function t.pizza(id text, price numeric, extra jsonb default '{}', ham text default 'ham')
returns jsonb language sql as $$
    select t.dish('Pizza', price, array[t.group('Extras', 0, 2, array[
        t.modifier('Ham', price / 10, jsonb_build_object('id', t.id(ham), 'sku', 'M1'))
    ])], jsonb_build_object('id', t.id(id), 'sku', 'D1') || extra)
$$;
create view t.open as
select
    i.id,
    i.type,
    array(
        select r.slug from catalog.incident_restaurant as x
        inner join restaurant.restaurant as r on x.restaurant_id = r.id
        where x.incident_id = i.id and x.cleared_at is null
        order by r.id
    ) as places,
    array(
        select concat_ws(' ', c ->> 'name', c ->> 'reason', c ->> 'confidence')
        from jsonb_array_elements(catalog.incident_candidates(i.id)) as c
    ) as candidates
from catalog.binding_incident as i
where i.status = 'OPEN' and i.type <> 'NAME_CHANGED';

select t.publish(array[t.pizza('old', 500), t.pizza('twin', 9, ham => 'other ham')] || t.others());
select t.twice('north', t.pizza('old', 400));
delete from catalog.product_variant
where iiko_dish_id = t.id('twin');

select
    t.twice(
        'centre',
        t.pizza('old', 500),
        t.pizza('twin', 9, ham => 'other ham'),
        t.pizza('by name', 500, '{"sku": "X"}')
    );
select
    t.twice(
        'centre', t.pizza('twin', 9, ham => 'other ham'), t.pizza('by name', 500, '{"sku": "X"}'),
        t.pizza('new', 500, '{"name": "Pizza!!! 2"}')
    );
select results_eq(
    'select type, places, candidates from t.open',
    $$values ('POSSIBLE_REPLACEMENT', '{centre}'::text[],
        '{Pizza!!! 2 SAME_SKU 0.95,Pizza SAME_NAME_AND_GROUP 0.8}'::text[])$$,
    'candidates came with the loss or shortly before it; a dish that was always there is none'
);
select is(
    (catalog.draft_catalog(t.restaurant_id())).products, 0::bigint,
    'bootstrap makes no second product of them'
);

select t.twice('centre', t.pizza('new', 550));
select catalog.accept_replacements(array(select o.id from t.open as o));
select results_eq(
    $$select status, resolution from catalog.binding_incident where cause like 'MISSING variant%'$$,
    $$values ('RESOLVED', 'REBOUND')$$, 'a rebind closes the incident at once'
);
select is(t.variant('Pizza') -> 'price', '55000', 'the variant is the new dish');
select is(t.choices('Pizza'), '{"Extras 0..2: Ham 5500 0..2"}', 'with its content');
select is(t.variant('Pizza', 'north') -> 'price', '40000', 'a restaurant without it keeps the old one');
select is_empty('table t.open', 'and has no incident for that');

-- What the first incident of a lost variant or modifier says of the restaurant.
create function t.outlook(kind text) returns jsonb language sql
return t.request(format(
    'select effect, later_incident_id from incident_restaurants where incident_id = %s',
    (
        select min(i.id) from catalog.binding_incident as i
        where i.cause like 'MISSING ' || kind || '%'
    )
)) -> 0;
select is(t.outlook('variant') ->> 'effect', 'OVER', 'the incident no longer affects guests');
select catalog.undo_rebind(max(id)) from catalog.rebinding;
select is(t.outlook('variant') ->> 'effect', 'AGAIN', 'until an undo, which shows there at once');
select t.served();
select is(
    t.outlook('variant'), jsonb_build_object('effect', 'AGAIN', 'later_incident_id', (select id from t.open)),
    'and then leads to the new incident'
);
select is(t.variant('Pizza') -> 'price', '50000', 'undoing goes back to the last good state');
select is(type, 'POSSIBLE_REPLACEMENT', 'and to an incident') from t.open;
select is(status, 'NEW', 'and the new dish back to triage') from catalog.item_triage
where iiko_item_id = t.id('new');
select throws_ok('select catalog.undo_rebind(max(id)) from catalog.rebinding', 'PT409', 'CANNOT_UNDO');

select
    catalog.accept_suggestions(array(
        select s.id from catalog.dish_suggestion as s
        where s.kind = 'REPLACEMENT'
    ));
select t.twice('north', t.pizza('new', 440));
select is(t.variant('Pizza', 'north') -> 'price', '44000', 'a restaurant that catches up follows by itself');
select t.twice('north', t.pizza('old', 410));
select is(t.variant('Pizza', 'north') -> 'price', '41000', 'an OK alias outranks a missing primary');

select t.twice('centre', t.pizza('new', 560, ham => 'new ham'));
select is(candidates, '{Ham SAME_SKU 0.95}', 'a re-created modifier is a candidate too') from t.open;
select catalog.accept_replacements(array(select o.id from t.open as o));
select is(t.choices('Pizza'), '{"Extras 0..2: Ham 5600 0..2"}', 'its option shows once, at the new price');
select is_empty('table t.open', 'with no incident left');
select is(jsonb_array_length(t.menu('north') -> 'options'), 1, 'and the old modifier still serves elsewhere');
select is(t.outlook('modifier') ->> 'effect', 'OVER', 'its incident is over');
select catalog.undo_rebind(max(id)) from catalog.rebinding;
select is(t.outlook('modifier') ->> 'effect', 'AGAIN', 'until an undo');
select t.served();
select is(t.choices('Pizza'), '{}', 'which can be undone as well');

select throws_ok(
    $$select catalog.rebind_variant(min(id), t.id('nothing'), null) from catalog.product_variant$$,
    'PT422', 'NOT_IN_IIKO dish_id', 'a variant cannot be bound to what iiko lacks'
);

select finish();
rollback;
