\ir ../../support.psql
\ir ../../catalog/office.psql

select t.restaurant();
create function t.menu_with(second_group text) returns jsonb[] language sql
return array(
    select
        t.dish('Dish ' || n, 100, array[t.group(
            case when n = 1 then second_group else 'Extras' end, 0, 5,
            array(select t.modifier('Extra ' || m, 10) from generate_series(1, 20) as m)
        )])
    from generate_series(1, 20) as n
);
select t.import(t.menu_with('Dips'));
analyze iiko_import.imported_dish, iiko_import.imported_modifier, iiko_import.imported_dish_modifier;

create function t.rows_read() returns numeric language sql
return (
    select sum(s.seq_tup_read + s.idx_tup_fetch) from pg_stat_xact_user_tables as s
    where s.schemaname = 'iiko_import'
);
create function t.groups() returns jsonb language sql
as $$ select t.request('select name from iiko_groups order by name') $$;

select t.commit();
select t.rows_read() as earlier \gset
select is(t.groups(), '[{"name": "Dips"}, {"name": "Extras"}]', 'each group is listed once');
select cmp_ok(t.rows_read() - :earlier, '<', 2.0 * 400, 'by one pass over the 400 links');

select t.import(t.menu_with('Sauces'));
select is(t.groups(), '[{"name": "Extras"}, {"name": "Sauces"}]', 'a group that iiko has dropped is not');

select finish();
rollback;
