\ir ../launches.psql

create table t.before as select t.served() - 'revision' as menu;
select t.plan('Spring', '1 day', '10 days');
select
    throws_ok(
        $$select t.set_status('Spring', 'SCHEDULED')$$, 'PT409', 'EMPTY_LAUNCH', 'a launch needs changes'
    );
select t.edit_inside('Spring', 'Tea', '{"subtitle": "Green"}');
select t.add_soup('Spring');
select t.set_status('Spring', 'SCHEDULED');

select t.wait('23 hours');
select is(t.served() - 'revision', (select b.menu from t.before as b), 'nothing shows before its time');
select t.wait('1 hour');
select is(
    (
        (t.launch('Spring')).status,
        t.product('Tea') ->> 'subtitle',
        t.product('Soup') #>> '{variants,0,price}'
    ),
    ('LIVE'::text, 'Green'::text, '30000'::text), 'all of it shows at its time'
);
select is(
    array(
        select distinct a.actor from platform.audit_log as a
        where a.request_id = (t.launch('Spring')).start_request_id
    ),
    '{editor@example.com}', 'as one edit, by whoever scheduled it'
);
select throws_ok(
    $$select t.edit_inside('Spring', 'Tea', '{}')$$,
    'PT409',
    'WRONG_STATUS',
    'a live launch takes no more edits'
);
select t.wait('9 days');
select is(
    ((t.launch('Spring')).status, t.served() - 'revision'),
    ('ENDED'::text, (select b.menu from t.before as b)),
    'its end reverses it'
);

select t.plan('Mistake', '1 day');
select t.edit_inside('Mistake', 'Tea', '{"subtitle": "Wrong"}');
select t.set_status('Mistake', 'SCHEDULED');
select t.wait('1 day');
select t.call('undo_request', (t.launch('Mistake')).start_request_id);
select is(
    (t.product('Tea') ->> 'subtitle', t.request($$select is_undone from launches where name = 'Mistake'$$)),
    (null::text, '[{"is_undone": true}]'::jsonb), 'a start is undone like any edit, and the launch says so'
);

-- A later edit
select t.plan('Summer', '1 day', '10 days');
select t.edit_inside('Summer', 'Tea', '{"subtitle": "Iced"}');
select t.edit_inside('Summer', 'Hawaii', '{"subtitle": "Sunny"}');
select t.set_status('Summer', 'SCHEDULED');
select t.edit('product', 'Tea', '{"subtitle": "Hot"}');
select t.catch_up();
select is(t.news(), '{"Summer LAUNCH_AT_RISK unread"}', 'editors are warned when an edit breaks a launch');
select is(t.shown('Summer') #>> '{conflicts,0,kind}', 'CHANGED', 'and are shown the conflict');
update notification.notice set read_at = now();
select t.wait('22 hours');
select is(t.news(), '{"Summer LAUNCH_AT_RISK unread"}', 'they are warned again shortly before its time');
select t.wait('2 hours');
select is(
    (
        t.product('Tea') ->> 'subtitle',
        t.product('Hawaii') ->> 'subtitle',
        (t.launch('Summer')).failure,
        t.news()
    ),
    ('Hot'::text, null::text, 'CONFLICT'::text, '{"Summer LAUNCH_FAILED unread"}'::text[]),
    'one that cannot apply changes nothing, and says so'
);
select t.call('decide_launch', (t.launch('Summer')).id::text, '{"*": "overwrite"}');
select t.set_status('Summer', 'LIVE');
select t.catch_up();
select is(
    (t.product('Tea') ->> 'subtitle', t.news()), ('Iced'::text, '{"Summer LAUNCH_LIVE"}'::text[]),
    'once that is decided it can start'
);
select t.edit('product', 'Hawaii', '{"subtitle": "Mended"}');
select t.catch_up();
select is(t.news(), '{"Summer LAUNCH_END_AT_RISK unread"}', 'an end is watched too');
select t.call('decide_launch', (t.launch('Summer')).id::text, '{"*": "keep"}');
select t.wait('9 days');
select is(
    (t.product('Tea') ->> 'subtitle', t.product('Hawaii') ->> 'subtitle'), ('Hot'::text, 'Mended'::text),
    'it brings back what it replaced, and leaves what was to be kept'
);
delete from notification.notice;

-- iiko
select t.plan('Autumn', '1 day');
select t.add_soup('Autumn');
select t.set_status('Autumn', 'SCHEDULED');
select t.twice('centre', variadic t.dishes());
select t.catch_up();
select is(
    (t.news(), t.shown('Autumn') #>> '{refusal,details,0,rule}'),
    ('{"Autumn LAUNCH_AT_RISK unread"}'::text[], 'VARIANT_NOT_IN_IIKO'::text),
    'editors are warned when iiko breaks a launch'
);
select lives_ok(
    $$select t.edit_inside('Autumn', 'Soup', '{"subtitle": "Thick"}')$$, 'it can still be edited'
);
select t.twice('centre', variadic t.dishes() || t.dish('Soup', 300));
select t.catch_up();
select is(t.news(), '{"Autumn LAUNCH_SCHEDULED"}', 'the warning is withdrawn when the dish is back');

-- Other launches
select t.edit_inside('Autumn', 'Tea', '{"subtitle": "Spiced"}');
select t.plan('Winter', '2 days', '3 days');
select t.edit_inside('Winter', 'Tea', '{"subtitle": "Mulled"}');
select throws_ok(
    $$select t.set_status('Winter', 'SCHEDULED')$$, 'PT409', 'CONFLICT decisions',
    'a launch is checked against those that start before it'
);
select t.call('decide_launch', (t.launch('Winter')).id::text, '{"*": "overwrite"}');
select t.set_status('Winter', 'SCHEDULED');
select t.wait('4 days');
select is(
    (t.product('Tea') ->> 'subtitle', (t.launch('Winter')).failure), ('Spiced'::text, 'MISSED'::text),
    'after an outage a late launch starts, unless its end has passed too'
);

select finish();
rollback;
