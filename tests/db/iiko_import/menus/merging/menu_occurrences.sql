\ir ../../../support.psql

select t.restaurant();
select t.import(array[t.dish('Pizza', 500, array[t.group('Extras', 0, 1, array[t.modifier('Ham', 60)])])]);

create function t.link(ids text) returns text language sql return format($$
    insert into iiko_import.imported_dish_modifier
        (imported_dish_id, imported_modifier_id, last_updated_by_run_id, source_name)
    select %s, 1, 'x' from iiko_import.imported_dish_modifier
$$, ids);
select throws_ok(t.link(bad.ids), '23503', null, 'an occurrence needs its ' || bad.lacking)
from (
    values ('-1, imported_modifier_id', 'dish'), ('imported_dish_id, -1', 'modifier')
) as bad (ids, lacking);

delete from iiko_import.imported_dish;
select is_empty('table iiko_import.imported_dish_modifier', 'and goes with its dish');

select finish();
rollback;
