\ir ../../../support.psql

select t.restaurant();
create function t.first(n int, price numeric default 1) returns jsonb[] language sql
as $$ select array(select t.dish('dish ' || i, price) from generate_series(1, n) i) $$;
create function t.live() returns bigint language sql
as $$ select count(*) from iiko_import.dish where state <> 'MISSING' $$;
create function t.held() returns bigint language sql
as $$ select import_run_id from iiko_import.held_reply $$;

select t.import(t.first(10));
select is((t.import(t.first(7))).status, 'SUCCEEDED_WITH_WARNINGS', 'losing exactly 30% is allowed');
select is((t.import(t.first(5))).error_code, null, 'dishes already missing are not counted again');
select t.import(t.first(10));

select is((t.import(t.first(6, 2))).error_code, 'SUSPICIOUS_SHRINK', 'losing more is held');
select is(t.dish_state('dish 1') || t.dish_state('dish 10'), '{OK 1.00, OK 1.00}', 'and changes nothing');
select set_eq(
    'select name from iiko_import.held_dish', '{dish 7, dish 8, dish 9, dish 10}'::text[],
    'a person sees what it would take away'
);
create table t.seen as select t.held() as id;
select is((t.import(t.first(6, 2))).error_code, 'SUSPICIOUS_SHRINK', 'repeating it does not make it true');
select is(t.held(), id, 'and does not replace what the person is looking at') from t.seen;

select is((t.import('{}')).error_code, 'SUSPICIOUS_SHRINK', 'an emptied menu is held too');
select throws_ok(
    'select iiko_import.accept_held_import(id) from t.seen', 'PT409', 'NOT_HELD',
    'a reply that has been replaced cannot be accepted'
);
select t.import(t.first(10));
select is(t.held(), null, 'a good reply, even an unchanged one, ends the hold');

select t.import(t.first(6, 2));
select iiko_import.accept_held_import(t.held());
select is(
    t.dish_state('dish 1') || t.dish_state('dish 10'), '{OK 2.00, MISSING 1.00}', 'accepting applies it'
);
select is((t.import(t.first(6, 2))).status, 'SUCCEEDED', 'and the same reply then passes');

select t.import(t.first(6, null));
select is(t.live(), 6::bigint, 'bad dishes are not lost ones');
select is((t.import(t.first(4))).error_code, 'SUSPICIOUS_SHRINK', 'and still count as live');

select finish();
rollback;
