\ir ../jobs.psql

select t.restaurant();
select t.restaurant('north');
select t.quiet();

create function t.entry(item text, balance jsonb default '0', extra jsonb default '{}')
returns jsonb language sql
return jsonb_build_object('productId', t.id(item), 'balance', balance) || extra;

create function t.till(name text, variadic entries jsonb[]) returns jsonb language sql
return jsonb_build_object('terminalGroupId', t.id(name), 'items', entries);

create function t.poll(variadic tills jsonb[]) returns void language sql as $$
    select iiko_import.apply_stop_lists(t.start('STOP_LIST'), jsonb_build_array(
        jsonb_build_object('organizationId', t.id('centre'), 'items', tills)
    ));
$$;

select t.poll(
    t.till('centre till', t.entry('Tea', '5'), t.entry('Pie', '"none"'), t.entry('Jam', '2.5')),
    t.till(null, t.entry('Tea'), t.entry(null), '5', t.entry('Soup', '0', '{"sizeId": "bad"}')),
    t.till('bar', t.entry('Beer'))
);
select bag_eq(
    'select restaurant_id, item_id, balance from iiko_import.stop',
    $$select t.restaurant_id(), t.id(item), balance
    from (values ('Tea', 0), ('Pie', 0), ('Jam', 2)) v (item, balance)$$,
    'readable entries of the restaurant''s terminal group, or of none, apply at their least balance'
);
select results_eq(
    $$select (message #>> '{payload,restaurant_id}')::bigint from pgmq.q_urgent_events$$,
    'select t.restaurant_id()', 'only a list that changed is announced'
);

select t.settle();
select t.poll(t.till(null, t.entry('Tea'), t.entry('Pie'), t.entry('Jam', '2.5')));
select is_empty('table platform.pending_event', 'the same list again announces nothing');

select iiko_import.finish_job(t.start('STOP_LIST'), 'TIMEOUT', '"Slow."');
select is(count(*), 3::bigint, 'a failed poll keeps the previous list') from iiko_import.stop;

select t.poll(t.till(null, t.entry('Tea', '1'), t.entry('Jam')));
select t.poll(t.till(null, t.entry('Tea'), t.entry('Jam', '-1')));
select bag_eq(
    'select item_id, began_at, ended_at from iiko_import.stop_period',
    $$select t.id(item), now(), ended_at
    from (values ('Tea', now()), ('Pie', now()), ('Jam', null), ('Tea', null)) v (item, ended_at)$$,
    'each stop keeps when it began and ended, and a positive balance is no stop'
);

-- Stops a dish in north beside this list for centre. Gives each one's error and stops.
create function t.beside(centre jsonb, item text) returns table (code text, stops uuid[]) language sql as $$
    select iiko_import.apply_stop_lists(t.start('STOP_LIST'), jsonb_build_array(centre, jsonb_build_object(
        'organizationId', t.id('north'), 'items', array[t.till(null, t.entry(item))]
    )));
    select s.error_code,
        array(select x.item_id from iiko_import.stop x where x.restaurant_id = s.restaurant_id order by x.balance)
    from iiko_import.sync_state s where s.job = 'STOP_LIST' order by s.restaurant_id;
$$;
select
    results_eq(
        format('select * from t.beside(%L, %L)', replace(list, 'ID', t.id('centre')::text), list),
        format(
            $$values ('BAD_REPLY', array[t.id('Jam'), t.id('Tea')]), (null, array[t.id(%L)])$$, list
        ),
        'an unreadable list keeps the previous one, and costs no other restaurant: ' || list
    )
from unnest(array[
    '{"organizationId": "ID"}', '{"organizationId": "ID", "items": {}}',
    '{"organizationId": "ID", "items": [null]}', '{"organizationId": "ID", "items": [{"items": 1}]}',
    '{"organizationId": "ID", "items": [{"terminalGroupId": 1, "items": []}]}',
    '{"organizationId": "centre", "items": []}', '{"items": []}', 'null'
]) as list;
select results_eq(
    $$select last_success_at = answered_at from iiko_import.sync_state
    where job = 'STOP_LIST' order by restaurant_id$$,
    'values (false), (true)', 'and only the list that was read counts as fresh'
);
select results_eq(
    $$select * from t.beside(
        jsonb_build_object('organizationId', t.id('centre'), 'items', '[]'::jsonb), 'Pie'
    )$$,
    $$values (null::text, '{}'::uuid[]), (null, array[t.id('Pie')])$$, 'an empty list is readable'
);

select iiko_import.apply_stop_lists(t.start('STOP_LIST'), '[]');
select is_empty('table iiko_import.stop', 'a restaurant that iiko leaves out has nothing stopped');

create table t.started as select t.start('STOP_LIST', 'WEBHOOK') as id;
select iiko_import.finish_job(id, 'ORGANIZATION_DENIED', '"Lost."') from t.started;
select is(cardinality((t.take('STOP_LIST')).organization_ids), 1, 'a denied batch is asked for singly');
select iiko_import.finish_job(t.running('STOP_LIST'), 'ORGANIZATION_DENIED', '"Lost."');
select t.take('STOP_LIST');
select iiko_import.apply_stop_lists(t.running('STOP_LIST'), '[]');
select results_eq(
    $$select error_code, due_at = now() + interval '15 minutes' from iiko_import.sync_state
    where job = 'STOP_LIST' order by restaurant_id$$,
    $$values ('ORGANIZATION_DENIED', true), (null, false)$$, 'and only the lost one is left alone'
);

select finish();
rollback;
