\ir ../../../support.psql

select t.restaurant();
select t.restaurant('north');
create function t.everywhere(dishes jsonb[], times int default 2) returns void language sql as $$
    select t.import(dishes || t.others(), place), t.settle()
    from generate_series(1, times), unnest('{centre,north}'::text[]) place
$$;
create function t.pizza(price numeric default 500, ham jsonb default t.modifier('Ham', 60))
returns jsonb language sql as $$
    select t.dish('Pizza', price, array[t.group('Extras', 0, 2, array_remove(array[ham], null))])
$$;
create view t.open as
select
    i.type,
    i.subject,
    (
        select count(*)::int from catalog.incident_restaurant as x
        where x.incident_id = i.id and x.cleared_at is null
    ) as places
from catalog.binding_incident as i
where i.status = 'OPEN'
order by i.id;
create function t.last_resolution() returns text language sql
as $$ select resolution from catalog.binding_incident order by id desc limit 1 $$;
create function t.dismiss() returns void language sql
as $$ select catalog.dismiss_incidents(array(select id from catalog.binding_incident), 'known') $$;

select t.publish(t.pizza() || t.others());
select t.everywhere(array[t.pizza()]);

select t.everywhere('{}', 1);
select is_empty('table catalog.binding_incident', 'nothing is raised inside the grace window');
select t.everywhere(array[t.pizza()], 1);
select is_empty('table catalog.binding_incident', 'nor for a dish that only flickered');

select t.everywhere('{}', 4);
select results_eq(
    'table t.open', $$values ('ITEM_MISSING', 'Pizza', 2)$$,
    'one cause is one incident with its restaurants, and none for the modifier that only it had'
);
select is(last_seen_snapshot -> 'price', '50000', 'the variant keeps what it last saw')
from catalog.variant_binding
where bound_snapshot ->> 'name' = 'Pizza';
select t.import(t.pizza() || t.others());
select t.settle();
select
    results_eq(
        'table t.open', $$values ('ITEM_MISSING', 'Pizza', 1)$$, 'a restaurant that recovers leaves it'
    );
select t.everywhere(array[t.pizza()]);
select results_eq(
    'select type, status, resolution from catalog.binding_incident order by id',
    $$values ('ITEM_MISSING', 'RESOLVED', 'ITEM_RETURNED'), ('ITEM_RESTORED', 'RESOLVED', 'ITEM_RETURNED')$$,
    'it closes by itself, and keeps its history'
);

select t.everywhere(array[t.pizza(null)], 1);
select t.pass('30 minutes');
select platform.broadcast('tick');
select t.settle();
select results_eq('table t.open', $$values ('PRICE_GONE', 'Pizza', 2)$$, 'the clock ends grace too');
select t.dismiss();
select t.everywhere(array[t.pizza(-1)]);
select is_empty('table t.open', 'a dismissed cause is not raised again');

select t.everywhere(array[t.pizza(500), t.pizza(510)]);
select results_eq('table t.open', $$values ('PRICE_CONFLICT', 'Pizza', 2)$$, 'a conflict is its own cause');

select t.everywhere(array[t.pizza(750)]);
select is_empty('table t.open', 'a price may move by half');
select t.everywhere(array[t.pizza(75)]);
select results_eq('table t.open', $$values ('PRICE_JUMP', 'Pizza', 2)$$, 'but not by more');
select is(t.variant('Pizza') -> 'price', '7500', 'it still applies');
select t.everywhere(array[t.pizza(740)]);
select is_empty('table t.open', 'going back closes it, and is no second jump');
select t.everywhere(array[t.pizza(0)]);
select t.dismiss();
select t.everywhere(array[t.pizza(0) || '{"sku": "1"}']);
select is_empty('table t.open', 'an acknowledged price is the new normal');
select t.everywhere(array[t.pizza(500)]);
select is(count(*), 1::bigint, 'from which the next jump counts') from t.open;
select t.dismiss();

select t.everywhere(array[t.pizza() || '{"name": " PIZZA!"}']);
select is_empty('table t.open', 'case and punctuation are no new name');
select t.everywhere(array[t.pizza() || '{"name": "Diavola"}']);
select results_eq('table t.open', $$values ('NAME_CHANGED', 'Pizza', 2)$$, 'a rename is reported');
select isnt(t.variant('Pizza'), null, 'and not applied');
select catalog.accept_new_name(max(id)) from catalog.binding_incident;
select is(t.menu() #>> '{products,0,name}', 'Diavola', 'until a person accepts it');
select t.everywhere(array[t.pizza()]);
select catalog.accept_new_name(max(id)) from catalog.binding_incident;

select t.everywhere(array[t.pizza(ham => null)]);
select results_eq('table t.open', $$values ('ITEM_MISSING', 'Ham', 2)$$, 'a modifier can go missing');
select t.everywhere(array[t.pizza(ham => t.modifier('Ham', null))]);
select results_eq('table t.open', $$values ('PRICE_GONE', 'Ham', 2)$$, 'or lose its price');
select t.everywhere(array[t.pizza(ham => t.modifier('Ham', 600, '{"name": "Bacon"}'))]);
select set_eq('select type from t.open', '{PRICE_JUMP,NAME_CHANGED}'::text[], 'or jump, or be renamed');

select t.everywhere(array[t.dish('Pizza', 500, array[
    t.group('Extras', 0, 2, array[t.modifier('Ham', 60)]), t.group('Base', 1, 1, array[t.modifier('Thin', 0)])
])]);
select results_eq(
    'table t.open', $$values ('REQUIRED_GROUP_EMPTY', 'Pizza', 2)$$,
    'a group that iiko starts to require does not take a dish off sale silently'
);
select catalog.accept_suggestions(array(select s.suggestion_id from catalog.suggest_modifiers() as s));
select t.settle();
select is_empty('table t.open', 'and accepting its modifier mends that');

select t.everywhere(array[t.pizza() || '{"name": null}']);
select results_eq('table t.open', $$values ('ITEM_INVALID', 'Pizza', 2)$$, 'any other fault is told too');
select catalog.set_product_status(array[id], 'DRAFT') from catalog.product
where slug = 'pizza';
select t.settle();
select is(t.last_resolution(), 'PRODUCT_UNPUBLISHED', 'unpublishing closes an incident');

select finish();
rollback;
