\ir ../jobs.psql

select t.restaurant();
select t.restaurant('north');
select t.restaurant('rival', 'other');
select t.quiet();

create function t.event(place text, kind text default 'StopListUpdate') returns text language sql
return jsonb_build_object('eventType', kind, 'organizationId', t.id(place))::text;

create function t.send(body text, prefix text default '') returns void language sql as $$
    select iiko_import.receive_webhook(prefix || iiko_import.webhook_token(t.key()), convert_to(body, 'utf8'))
$$;

create view t.asked as
select restaurant_id from iiko_import.sync_state
where trigger = 'WEBHOOK';

select is(iiko_import.webhook_token(t.key()), iiko_import.webhook_token(t.key()), 'a token lasts');
select isnt(
    iiko_import.webhook_token(t.key()), iiko_import.webhook_token(t.key('other')),
    'and belongs to one connection'
);
select throws_ok($$select t.send('[]', 'x')$$, 'PT401', 'UNKNOWN_TOKEN', 'a wrong token is refused');
select throws_ok($$select t.send('[]', null)$$, 'PT401', 'UNKNOWN_TOKEN', 'and so is none');
select throws_ok($$select t.send('[')$$, 'PT400', 'INVALID_BODY', 'a body must be JSON');
select throws_ok(
    $$select t.send(repeat('[', 500000))$$, 'PT400', 'INVALID_BODY', 'of a depth that can be read'
);

select t.send(format('[%s, %s, 5, null, {}]', t.event('rival'), t.event('centre', 'PersonalShift')));
select is_empty('table t.queued', 'unknown events, and other connections'' restaurants, are ignored');

select t.send(format('[{"comment": "\u0000 \\u0000 \uD83D"}, %s]', t.event('centre')), 'Bearer ');
select results_eq(
    'table t.asked', 'select t.restaurant_id()',
    'an event asks for its restaurant''s stop list, whatever text comes with it'
);
select t.send(format('[%s, %s]', t.event('centre'), t.event('north'))) from generate_series(1, 20);
select is(count(*), 1::bigint, 'duplicates and bursts share one message') from t.queued;

select pg_sleep(0.3);
select is(cardinality((t.take('STOP_LIST')).organization_ids), 2, 'and one fetch');
select iiko_import.apply_stop_lists(t.running('STOP_LIST'), '[]');
select is(count(*), 1::bigint, 'polling goes on afterwards') from t.queued;

select iiko_import.finish_job(t.start('STOP_LIST'), 'REJECTED', '"Bad request."');
select t.quiet();
select t.send(format('[%s]', t.event('centre')));
select is_empty('table t.queued', 'events do not hurry a call that iiko has rejected');

select results_eq(
    $$select iiko_import.is_foreign_webhook(t.key(), 'new', address, token) from (values
        (null, null), ('', 'x'), ('new', 'x'), ('old', iiko_import.webhook_token(t.key())),
        ('old', null), ('old', iiko_import.webhook_token(t.key('other')))
    ) v (address, token)$$,
    '{f,f,f,f,t,t}'::boolean[], 'an address is another integration''s unless it, or its token, is ours'
);

update restaurant.restaurant set status = 'DISABLED'
where slug in ('north', 'rival');

select iiko_import.request_webhooks(t.key(), 'https://menu.example.com', true);
select iiko_import.activate_restaurant(t.restaurant_id(place)) from unnest('{north,rival}'::text[]) as place;
select results_eq(
    $$select restaurant_id, is_replacing from iiko_import.webhook order by 1$$,
    $$values (t.restaurant_id(), true), (t.restaurant_id('north'), false)$$,
    'a restaurant that opens later gets its own connection''s webhook, and takes nobody else''s'
);

select finish();
rollback;
