\ir ../../iiko_import/jobs.psql
\ir ../../catalog/office.psql

select t.restaurant();
select t.owner();
select t.publish(t.dish('Pizza', 500) || t.others());

create function t.shrink(kept int) returns bigint language sql
as $$ select (t.import((t.others())[:kept])).id $$;
create function t.accept(run_id bigint) returns bigint language sql
as $$ select (t.request(format('select accept_import(%s) as id', run_id), 'chain') #>> '{0,id}')::bigint $$;
create function t.notices(condition text default 'incident_id is null') returns jsonb language sql as $$
    select t.request('select type, read_at is null as is_unread from notices where ' || condition, 'chain')
$$;
create function t.count(rows text) returns int language sql
as $$ select jsonb_array_length(t.request('select from ' || rows, 'chain')) $$;

select t.twice('centre', variadic '{}');
select is(
    t.notices('incident_id is not null'), '[{"type": "ITEM_MISSING", "is_unread": true}]',
    'an open incident waits to be read'
);
select t.request(format('select dismiss_incidents(%L, ''Known'')', array_agg(id)))
from catalog.binding_incident;
select is(
    t.notices('incident_id is not null'), '[{"type": "ITEM_MISSING", "is_unread": false}]',
    'one that a colleague has dealt with does not'
);

select t.shrink(2) as replaced \gset
select t.shrink(6) as held \gset
select t.shrink(6) as repeated \gset
select t.settle();
select is(t.notices(), '[{"type": "SUSPICIOUS_SHRINK", "is_unread": true}]', 'a hold waits to be read');
select t.accept(:held) as applied \gset
select is(t.notices(), '[{"type": "HOLD_ENDED", "is_unread": false}]', 'an accepted one does not');
select is(
    t.request(
        'select outcome, accepted_run_id as run from import_runs where error_code is not null order by id',
        'chain'
    ),
    format(
        '[{"outcome": "FAILED", "run": null}, %1$s, %1$s]',
        jsonb_build_object('outcome', 'ACCEPTED', 'run', :applied)
    )::jsonb,
    'each run with the accepted reply says so, and one with an earlier reply does not'
);

select t.shrink(2);
select t.settle();
select is(t.notices(), '[{"type": "SUSPICIOUS_SHRINK", "is_unread": true}]', 'the next hold is news again');
select t.shrink(1);
select t.shrink(6);
select t.settle();
select is(
    t.notices(), '[{"type": "HOLD_ENDED", "is_unread": false}]',
    'a hold that iiko ends is over too, even if its event is handled later'
);

select t.stop('{"other 1": 0}');
update restaurant.restaurant set status = 'DISABLED';
select is(t.count(listed), 0, 'a paused restaurant, whose list is not read, has nothing in ' || listed)
from unnest(array['stops', 'restaurants where stopped_items > 0']) as listed;
update restaurant.restaurant set status = 'ACTIVE';
select is(t.count('stops'), 1, 'and has them again when it opens');

select t.shrink(2) as held \gset
select t.settle();
select t.ask() as late_menu \gset
select t.start('STOP_LIST') as late_stops \gset
select t.request(format('select close_restaurant(%s, ''Moved'')', t.restaurant_id()), 'chain');
select is(t.answer(:late_menu, '{}'), 'RESTAURANT_CLOSED', 'a menu that comes after the closing is dropped');
select iiko_import.apply_stop_lists(:late_stops, jsonb_build_array(jsonb_build_object(
    'organizationId', t.id('centre'),
    'items', format('[{"items": [{"productId": "%s", "balance": 0}]}]', t.id('other 2'))::jsonb
)));
select is(t.count(listed), 0, 'a closed restaurant leaves nothing in ' || listed)
from unnest(array[
    'stops', 'stop_history where ended_at is null', 'restaurants where stopped_items > 0', 'held_dishes',
    'import_runs where is_held', 'problems where restaurant_id is not null',
    'notices where read_at is null and incident_id is null'
]) as listed;
select is(t.count('stop_history'), 1, 'its history stays');
select throws_ok(
    format('select t.accept(%s)', :held), 'PT409', 'RESTAURANT_CLOSED', 'its held import cannot be accepted'
);

select finish();
rollback;
