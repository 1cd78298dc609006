\ir ../../../support.psql

select t.restaurant();
select t.import(array[t.dish('Pizza', 500, array[t.group('Extras', 0, 1, array[t.modifier('Ham', 60)])])]);

create function t.link(ids text) returns text language sql return format($$
    insert into iiko_import.imported_dish_modifier
        (imported_dish_id, imported_modifier_id, last_updated_by_run_id, source_name)
    select %s, 'x' from iiko_import.imported_dish_modifier
$$, ids);
select throws_ok(t.link(bad.ids), '23503', null, 'an occurrence needs its ' || bad.lacking)
from (
    values
    ('-1, imported_modifier_id, last_updated_by_run_id', 'dish'),
    ('imported_dish_id, -1, last_updated_by_run_id', 'modifier'),
    ('imported_dish_id, imported_modifier_id, -1', 'run')
) as bad (ids, lacking);

select throws_ok(
    'update iiko_import.imported_dish_modifier set last_seen_run_id = -1', '23503', null,
    'it was last seen by a run that exists'
);
select throws_ok('delete from iiko_import.imported_modifier', '23503', null, 'it holds on to its modifier');

delete from iiko_import.imported_dish;
select is_empty('table iiko_import.imported_dish_modifier', 'and goes with its dish');

select finish();
rollback;
