\ir ../../support.psql
\ir ../../catalog/office.psql

select t.restaurant();
select t.restaurant('north', 'rival');
select t.owner();
select t.publish(t.dishes() || t.others());

create function t.why_rows(name text, who text default 'editor', place text default 'centre')
returns setof storefront.reason language sql as $$
    select * from jsonb_populate_recordset(null::storefront.reason, t.request(format(
        'select * from why_not_on_site(%s, %s)', t.row_id('product', name), t.restaurant_id(place)
    ), who))
$$;
-- A line a reason: "CODE author".
create function t.why(name text, who text default 'editor', place text default 'centre')
returns text[] language sql return array(
    select distinct concat_ws(' ', r.code, split_part(r.author, '@', 1))
    from t.why_rows(name, who, place) as r
    where r.since <= now() and r.message <> ''
    order by 1
);
create function t.hide(who text, reason text, ends_at timestamptz default null)
returns void language sql as $$
    select t.request(format(
        'select hide_product(%s, %s, %L, %L)', t.row_id('product', 'Tea'), t.restaurant_id(), reason, ends_at
    ), who)
$$;
create function t.show(who text) returns void language sql as $$
    select t.request(format(
        'select show_product(%s, %s)', t.row_id('product', 'Tea'), t.restaurant_id()
    ), who)
$$;

select is(t.why('Tea'), '{}', 'nothing stands against what is on sale');
select results_eq(
    $$select code, since, author from t.why_rows('Tea', place => 'north')$$,
    $$values ('NEVER_IMPORTED', null::timestamptz, null)$$, 'nobody is blamed where a dish has never been'
);
select throws_ok($$select t.why('Tea', 'chain', 'north')$$, 'PT404', 'NOT_FOUND', 'a rival''s is not told');

select t.import(array[t.dish('Tea', 90, extra => jsonb_build_object(
    'id', t.id('their tea'), 'category', '{"name": "Drinks"}'::jsonb
))], 'north');
select t.settle();
select is(
    (select jsonb_agg(jsonb_build_object('id', suggestion_id)) from t.why_rows('Tea', place => 'north')),
    t.request($$select id from suggestions where kind = 'ALIAS'$$), 'its own dish may wait as a suggestion'
);
select t.request('select accept_suggestions(array(select id from suggestions))');
select is(t.why('Tea', place => 'north'), '{}', 'and accepting that puts it on sale');
select t.request(format('select remove_alias(%s)', id)) from catalog.variant_alias;
select is(t.why('Tea', place => 'north'), '{"NEVER_IMPORTED editor"}', 'whoever then takes it away is named');

create function t.show_tea(starts interval, ends interval) returns void language sql as $$
    update catalog.grid_item i set starts_at = now() + starts, ends_at = now() + ends
    from catalog.grid_product_item x where x.grid_item_id = i.id and x.product_id::text = t.row_id('product', 'Tea')
$$;
select t.show_tea('7 days', null);
insert into catalog.grid_item (grid_id, position, type, title)
values ((select min(grid_id) from catalog.category), 99, 'banner', 'Always shown');
select results_eq(
    $$select code, until from t.why_rows('Tea')$$, $$values ('UNPLACED', now() + interval '7 days')$$,
    'a product whose only cell is yet to start says when, whatever banners there are'
);
select t.show_tea(null, null);

select t.hide('editor', 'Recalled', now() + interval '1 hour');
select t.hide('chain', 'No cups');
select is(t.why('Tea'), '{"HIDDEN_HERE chain","HIDDEN_HERE editor"}', 'each hiding names its author');
select is(
    t.why('Tea', 'chain'), '{"HIDDEN_HERE chain","HIDDEN_HERE head office"}',
    'a franchisee is not told who at head office'
);
select t.show('chain');
select results_eq(
    $$select message, until from t.why_rows('Tea')$$,
    $$values ('The product is hidden in this restaurant. Recalled', now() + interval '1 hour')$$,
    'a franchisee lifts only its own, and the other keeps its reason and end'
);
select throws_ok($$select t.show('chain')$$, 'PT409', 'HIDDEN_BY_HEAD_OFFICE', 'and is told why');
update catalog.product_visibility set ends_at = now();
select is(t.why('Tea'), '{}', 'a hiding ends by itself');

select t.edit_variant('Pepperoni 25 см', '{"enabled": false}');
select is(t.why('Pepperoni'), '{"VARIANT_DISABLED editor"}', 'a disabled variant names its editor');
select t.stop('{"Thin": 0, "Tea": 0}');
select is(
    t.why('Pepperoni', 'chain'), '{"REQUIRED_GROUP_EMPTY iiko","VARIANT_DISABLED head office"}',
    'a stopped modifier empties its required group'
);
select t.edit('product', 'Tea', jsonb_build_object('hours', jsonb_build_array(jsonb_build_object(
    'from', to_char(now() at time zone 'UTC' + '1 hour', 'HH24:MI'),
    'to', to_char(now() at time zone 'UTC' - interval '2 hours', 'HH24:MI')
)))::text);
select t.bulk('{Tea}', '{"status": "DRAFT"}');
select t.remove('category', 'Drinks');
select is(
    t.why('Tea'), '{"DRAFT editor","OUT_OF_HOURS editor","STOPPED iiko","UNPLACED editor"}',
    'every reason is given, not the first'
);
select
    is(
        array[since - date_trunc('minute', now()), until - date_trunc('minute', now())], '{-2 hours,1 hour}',
        'closed hours say since and until when'
    )
from t.why_rows('Tea')
where code = 'OUT_OF_HOURS';
select throws_ok($$select t.why('Tea', 'chain')$$, 'PT404', 'NOT_FOUND', 'a franchisee sees no draft');

create table t.run as select * from t.import(
    t.others() || t.dish('Hawaii', 500, extra => '{"hidden": [false, true, false]}') || t.dish('Tea', null)
);
select results_eq(
    $$select code, author, run_id from t.why_rows('Hawaii')$$,
    $$select 'HIDDEN_IN_IIKO', 'iiko', id from t.run$$, 'what iiko hid names the import'
);
select t.stop('{}');
select t.pass('4 days');
select results_eq(
    $$select distinct code, run_id, since from t.why_rows('Pepperoni') where code ~ 'LONG'
      union all select code, run_id, since from t.why_rows('Tea') where code ~ 'LONG'$$,
    $$select unnest('{MISSING_TOO_LONG,INVALID_TOO_LONG}'::text[]), id, now() - interval '4 days'
      from t.run$$,
    'what has been missing or invalid for too long names the import that began it'
);

select t.import(t.dishes() || t.others());
select t.edit('product', 'Hawaii', '{"is_secret": true}');
select set_config('vitrina.actor', 'editor@example.com', true);
update restaurant.restaurant set status = 'DISABLED'
where slug = 'centre';
select is(t.why('Hawaii'), '{"RESTAURANT_OFF editor","SECRET editor"}', 'a restaurant may be off');
select is(
    t.why('Hawaii', 'chain'), '{"RESTAURANT_OFF head office","SECRET head office"}',
    'and head office stays unnamed there too'
);
select t.add('product', '{"name": "Empty"}');
select is(t.why('Empty'), '{NO_VARIANT}', 'a product with no variant has that for a reason');

select finish();
rollback;
