\ir ../orders.psql

create function t.used(of_kind text) returns text[] language sql
return array(
    select c.name from ordering.setting_choices(t.restaurant_id()) as c
    where c.kind = of_kind and c.is_used
    order by c.name
);

create function t.sources(names text[], error_code text default null) returns void language sql as $$
    select iiko_import.apply_marketing_sources(
        t.start('ORDER_TERMS'), t.entries(names, jsonb_build_object('organizationId', t.id('centre'))),
        error_code
    );
    select iiko_import.finish_job(t.running('ORDER_TERMS'));
$$;

select t.configure('{"is_enabled": true}');
select t.terms();
insert into iiko_import.payment_type
select
    t.restaurant_id() as restaurant_id,
    x.id,
    x.name,
    'Card' as kind,
    'Both' as processing,
    array[t.id('centre till')] as tills
from (
    values
    ('9cd5d67a-89b4-ab69-1365-7b8c51865a90'::uuid, 'Terminal'),
    (t.id('bank'), 'Банковские карты'), (t.id('site'), 'Оплата с сайта')
) as x (id, name);
select set_eq(
    $$select unnest(t.used('payment type'))$$, array['Cash', 'Terminal', 'Банковские карты'],
    'iiko''s stock bank card is offered, known by its id or its name, and other such cards are not'
);
select is(
    ordering.find_choice(t.restaurant_id(), 'payment type', ' aggregator'), t.id('Aggregator'),
    'a person may name one'
);

insert into iiko_import.order_type values
(t.restaurant_id(), t.id('Aggregator'), 'Aggregator', 'COURIER', false),
(t.restaurant_id(), '76067ea3-356f-eb93-9d14-1fa00d082c4e', 'Own courier', 'COURIER', false);
select is(t.used('order type (courier)'), '{"Own courier"}', 'with no default, the stock order type is used');
update iiko_import.order_type set is_default = true
where name = 'Courier';
select is(t.used('order type (courier)'), '{Courier}', 'a default comes before it');

select t.sources('{Site,Flyer}');
select is(t.used('marketing source'), '{}', 'orders have no marketing source until one is chosen');
select throws_ok(
    $$select t.configure(jsonb_build_object('marketing_source_id', t.id('Radio')))$$,
    'PT422', 'INVALID_VALUE marketing_source_id', 'it must be one of iiko''s'
);
select t.configure(jsonb_build_object('marketing_source_id', t.id('Site')));
select t.sources('{}', 'TIMEOUT');
select is(t.used('marketing source'), '{Site}', 'the choice outlasts a passing failure');
select t.sources('{Flyer}');
select is_empty('table ordering.chosen_marketing_source', 'but is not sent once iiko drops it');
select lives_ok($$select t.configure('{"offers_courier": true}')$$, 'which blocks no other setting');
select t.sources('{}', 'NO_ACCESS');
select t.quiet();
select t.start('ORDER_TERMS', 'SCHEDULE');
select ok(
    not iiko_import.needs_marketing_sources(t.running('ORDER_TERMS')),
    'a key that may not read them is not asked each hour'
);

select ok(not iiko_import.needs_streets(t.running('ORDER_TERMS')), 'nor is any key asked for streets');
update iiko_import.order_terms set streets_at = now() - interval '1 day';
select ok(iiko_import.needs_streets(t.running('ORDER_TERMS')), 'until they are a day old');

insert into iiko_import.organization values (t.key(), t.id('centre'), 'centre', '{}');
create function t.cities(home text, named text[]) returns text[] language sql as $$
    update iiko_import.organization set source_data = jsonb_build_object(
        'defaultDeliveryCityId', t.id(home),
        'deliveryCityIds', (select jsonb_agg(t.id(n)) from unnest(named) n)
    );
    select array_agg(n || case when c.needs_streets then ' streets' else '' end order by n)
    from iiko_import.choose_cities(t.running('ORDER_TERMS'), array[t.id('a'), t.id('b'), t.id('c')]) c
    join unnest('{a,b,c}'::text[]) n on t.id(n) = c.id;
$$;
select is(t.cities('a', '{b}'), '{a streets,b streets}', 'only the organization''s own cities are fetched');
select is(t.cities('a', null), '{a streets,b,c}', 'or its default one, with the others left open');
select is(t.cities('gone', null), '{a streets,b streets,c streets}', 'or all, if it has none');

select iiko_import.apply_order_terms(t.running('ORDER_TERMS'), '[]', '[]', '[]', 'null');
select isnt_empty('table iiko_import.street', 'streets stay between their turns');
select iiko_import.merge_streets(t.restaurant_id(), jsonb_build_array(
    jsonb_build_object('name', 'Москва', 'streets', t.entries('{Мира}')), '{"name": "Химки"}'::jsonb
));
select is(
    (ordering.find_street(t.restaurant_id(), 'г. Химки', 'Мира')).id, null,
    'a street of a city that is left open goes to iiko by name'
);
select throws_ok(
    $$select ordering.find_street(t.restaurant_id(), 'Тверь', 'Мира')$$,
    'PT422', 'UNKNOWN_STREET address.street', 'and one of an unknown city does not'
);

select finish();
rollback;
