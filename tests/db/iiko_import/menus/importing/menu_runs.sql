\ir ../../../support.psql

select t.restaurant();
select t.settle();
create function t.pizza(price numeric default 500) returns jsonb[] language sql as $$
    select t.dish('Pizza', price, array[t.group('Extras', 0, 2, array[t.modifier('Ham', 60)])]) || t.others()
$$;
create function t.is_parsed(dishes jsonb[]) returns boolean language sql
as $$ select not (t.import(dishes)).statistics ? 'unchanged' $$;
create function t.priced_for(variadic organizations text[]) returns jsonb[] language sql as $$
    select t.dish('Pizza', 0, extra => jsonb_build_object('prices', array(
        select jsonb_build_object('organizationId', o.id, 'price', o.n)
        from unnest(organizations) with ordinality o (id, n)
    ))) || t.others()
$$;
-- An update moves a row, even within one transaction.
create view t.row_version as
select
    tableoid as table_id,
    ctid as place
from iiko_import.imported_dish
union all
select
    tableoid,
    ctid
from iiko_import.imported_modifier
union all
select
    tableoid,
    ctid
from iiko_import.imported_dish_modifier;

select is((t.import('{}')).error_code, 'EMPTY_MENU', 'a first reply with no dishes fails');
select t.publish(t.pizza());
create table t.earlier as select * from t.row_version;
select t.import(t.pizza(510));
select results_eq(
    'select count(*) from (table t.row_version except table t.earlier) written', 'values (1::bigint)',
    'only the row that changed is written'
);
select results_eq(
    'select distinct last_seen_run_id from iiko_import.dish', 'select max(id) from iiko_import.import_run',
    'yet every dish was last seen by the last run'
);
create table t.last_sighting as select (t.import(t.pizza(510))).id;
select t.import(t.others());
select t.import(t.others() || t.dish('Tea', 5));
select results_eq(
    $$select last_seen_run_id from iiko_import.dish where name = 'Pizza'$$, 'table t.last_sighting',
    'a missing dish remembers the last run that saw it, an unchanged one too'
);

select t.import(t.pizza(null));
select results_eq(
    $$select status::text, statistics -> 'unchanged', t.issues(r) from t.import(t.pizza(null)) r$$,
    $$values ('SUCCEEDED', 'true'::jsonb, '{}'::text[])$$,
    'an unchanged reply succeeds unparsed, and repeats no issues'
);
update iiko_import.menu_state set applied_at = applied_at - interval '1 day';
select ok(t.is_parsed(t.pizza(null)), 'the nightly pass parses it');
select ok(not t.is_parsed(t.pizza(null)), 'once');
select iiko_import.on_upgraded();
select ok(t.is_parsed(t.pizza(null)), 'and so does an upgrade');

select t.import(t.priced_for(t.id('north')::text, t.id('centre')::text));
select is(t.dish_state('Pizza'), '{OK 2.00}', 'a restaurant takes its own organization''s price');
select is(
    (t.import(t.priced_for(t.id('north')::text))).error_code, 'WRONG_ORGANIZATION',
    'a reply priced only for another organization fails'
);
select is(
    (t.import(t.priced_for(t.id('north')::text, 'not an id'))).error_code, 'WRONG_ORGANIZATION',
    'even with an unreadable organization in it'
);
select is(t.dish_state('Pizza'), '{OK 2.00}', 'and changes nothing');

create table t.slow as select t.ask() as id;
select t.import(t.pizza(520));
select is(t.answer(id, t.pizza(1)), 'SUPERSEDED', 'an older reply never overwrites a newer one') from t.slow;
select is(t.dish_state('Pizza'), '{OK 520.00}', 'whose price stands');

update t.slow set id = t.ask();
select iiko_import.finish_job(r.sync_run_id, 'BAD_REPLY', '"Cut off."')
from iiko_import.import_run as r inner join t.slow as s on r.id = s.id;
select is(t.answer(id, t.others()), 'BAD_REPLY', 'a run that has failed applies nothing') from t.slow;
select is(t.dish_state('Pizza'), '{OK 520.00}', 'so nothing goes missing');

select t.restaurant('north');
select t.import(t.pizza(), 'north');
create table t.curated as select * from catalog.content_totals;
update t.slow set id = t.ask();
update restaurant.restaurant set iiko_external_menu_id = '2'
where slug = 'centre';
select is(t.answer(id, t.pizza()), 'MENU_CHANGED', 'a menu switched mid-import discards the run') from t.slow;
select results_eq(
    'select restaurant_id from iiko_import.imported_dish
    union select restaurant_id from iiko_import.imported_modifier',
    $$select t.restaurant_id('north')$$, 'the switch purges that restaurant alone'
);
select results_eq('table catalog.content_totals', 'table t.curated', 'and leaves the catalog whole');
select is(t.menu() -> 'products', '[]', 'nothing is served meanwhile');
select ok(t.is_parsed(t.pizza(520)), 'the reply last applied is parsed again after a purge');
select is(t.variant('Pizza') -> 'price', '52000', 'and the old bindings serve it');

select is_empty(
    $$select 1 from iiko_import.staged_row s join iiko_import.sync_run r on r.id = s.sync_run_id
    where r.status = 'SUCCESS'$$, 'a finished job leaves nothing in staging'
);

select is(relpersistence, 'u', 'and staging writes no WAL')
from pg_class
where oid = 'iiko_import.staged_row'::regclass;

select finish();
rollback;
