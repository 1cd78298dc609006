\ir ../../ordering/orders.psql

select t.configure('{"is_enabled": true}');
select t.terms();

create function t.restore(age interval) returns void language plpgsql as $$
begin
    create table migration.restored_backup as select now() - age as taken_at;
    perform platform.broadcast('restored');
end;
$$;

create function t.snapshot(slug text default 'centre') returns storefront.menu_snapshot language sql
return storefront.current_snapshot(slug);

select t.place() as kept \gset
create table t.backup as select * from t.snapshot();
select t.restore('1 hour');
select t.place() as after_an_hour \gset
select cmp_ok(:after_an_hour, '>', :kept + 72000, 'order numbers skip all that an hour could have used');

select cmp_ok((t.snapshot()).revision, '>', b.revision + 1000000, 'a menu''s revision leaps ahead')
from t.backup as b;
select is(
    t.snapshot(), (storefront.make_snapshot(t.restaurant_id(), (t.snapshot()).revision)).snapshot,
    'and its text and ETag are as if it had been built with that revision'
);

select setval(pg_get_serial_sequence('ordering.order', 'id'), :kept);
select (t.snapshot()).revision as first_restore \gset
select t.restore('2 hours');
select cmp_ok(t.place(), '>', :after_an_hour + 70000::bigint, 'so does the same backup, restored later');
select cmp_ok((t.snapshot()).revision, '>', :first_restore::bigint, 'and revisions go on rising');

select (t.snapshot()).revision as second_restore \gset
delete from storefront.menu_snapshot;
select is((t.snapshot()).revision, :second_restore::bigint, 'a menu that the backup lacks starts as high');
select storefront.rebuild(t.restaurant_id());
select is((t.snapshot()).revision, :second_restore + 1::bigint, 'and rises when it is stored');

select platform.announce_upgrade();
select is((t.snapshot()).revision, :second_restore + 1::bigint, 'a later upgrade skips nothing');
create table migration.restored_backup as select now() as taken_at;
select platform.announce_upgrade();
select is((t.snapshot()).revision, :second_restore + 2::bigint, 'the upgrade of an older backup does');

select setval(pg_get_serial_sequence('ordering.order', 'id'), :kept);
select finish();
rollback;
