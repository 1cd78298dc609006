\ir ../launches.psql

create function t.undo(id text, decisions text default null) returns void language sql as $$
    select set_config('vitrina.request_id', 'undo ' || id, true);
    select t.call('undo_request', id, decisions);
    select set_config('vitrina.request_id', '', true);
$$;

create function t.state() returns text language sql
return concat_ws(
    ' ', (t.launch('Spring')).status, t.product('Tea') ->> 'subtitle', t.product('Hawaii') ->> 'subtitle',
    t.product('Soup') ->> 'name'
);

create table t.before as select t.served() - 'revision' as menu;
select t.plan('Spring', '1 day', '10 days');
select t.edit_inside('Spring', 'Tea', '{"subtitle": "Green"}');
select t.edit_inside('Spring', 'Hawaii', '{"subtitle": "Sunny"}');
select t.add_soup('Spring');
select t.edit_inside('Spring', 'Pepperoni', format(
    '{"hidden_in_group_ids": [%s]}',
    t.inside('Spring', 'save_restaurant_group', '{"fields": {"name": "Airports"}}') -> 'id'
));
select t.set_status('Spring', 'SCHEDULED');
select t.wait('1 day');
savepoint live; -- noqa: PRS

select t.undo((t.launch('Spring')).start_request_id);
select is(t.served() - 'revision', (select b.menu from t.before as b), 'a start is undone whole');
savepoint undone; -- noqa: PRS
select t.edit('product', 'Tea', '{"subtitle": "Green"}');
select t.edit('product', 'Hawaii', '{"subtitle": "Mine"}');
select t.catch_up();
select is_empty('select from launch.warning', 'later edits do not break the end of an undone launch');
select t.wait('9 days');
select is(t.state(), 'ENDED Green Mine', 'and that end takes none of them back');
rollback to undone;

select t.undo('undo ' || (t.launch('Spring')).start_request_id);
select is(t.state(), 'LIVE Green Sunny Soup', 'undoing the undo puts the launch back');
select t.wait('9 days');
select is(t.served() - 'revision', (select b.menu from t.before as b), 'with its end');
select t.undo((t.launch('Spring')).end_request_id);
select is(t.state(), 'ENDED Green Sunny Soup', 'an end is undone too');
rollback to live;

select t.undo((t.launch('Spring')).start_request_id, t.ids('{"catalog.product:<product Tea>": "keep"}'));
select is(t.state(), 'LIVE Green', 'what an undo leaves of a launch');
select t.wait('9 days');
select is(t.state(), 'ENDED', 'still ends');
rollback to live;

insert into catalog.product_visibility (restaurant_id, product_id, is_by_head_office, reason, hidden_by)
values (t.restaurant_id(), t.row_id('product', 'Soup')::bigint, false, 'None left', 'manager');
select t.wait('9 days');
select is(t.state(), 'ENDED', 'a restaurant that hides a seasonal product does not hold up the end');

select finish();
rollback;
