\ir ../../support.psql
\ir ../../catalog/office.psql

select t.restaurant();
select t.restaurant('north');
select t.owner();

create function t.register(address text) returns jsonb language sql
return t.request(format('select register_webhooks(id, %L) from legal_entities', address), 'chain');

create function t.webhooks() returns text[] language sql
return array(
    select concat_ws(' ', status, error_code) from iiko_import.webhook
    order by restaurant_id
);

-- Does what the worker would for one restaurant, with this answer from iiko.
create function t.answer(code text) returns void language sql as $$
    select iiko_import.finish_webhook(w.restaurant_id, w.asked_at, code, to_jsonb(code))
    from (select * from pgmq.q_webhook_requests order by msg_id limit 1) m,
        iiko_import.next_webhook(m.msg_id, (m.message ->> 'connection_id')::bigint) w;
$$;

select is(iiko_import.webhook_address(typed), 'https://menu.example.com/api/webhooks/iiko', typed)
from unnest(array[
    ' https://menu.example.com/ ', 'https://menu.example.com/admin/',
    'https://menu.example.com/api/webhooks/iiko'
]) as typed;
select throws_ok(format('select t.register(%L)', typed), 'PT422', 'INVALID_VALUE address', 'not ' || typed)
from unnest(array['menu.example.com', 'ftp://example.com', 'https://', 'https://example.com/?a=1']) as typed;

select t.register('https://menu.example.com');
select t.answer('FOREIGN_WEBHOOK');
select t.answer(null);
select is(t.webhooks(), '{FAILED FOREIGN_WEBHOOK,OK}', 'each restaurant gets its own answer');
select t.answer(null);
select is_empty('table pgmq.q_webhook_requests', 'and then the message is acknowledged');

select t.register('https://menu.example.com');
select t.answer('KEY_REFUSED');
select is(t.webhooks(), '{FAILED KEY_REFUSED,FAILED KEY_REFUSED}', 'a refused key is not tried again');

select t.register('https://menu.example.com');
select iiko_import.finish_webhook(t.restaurant_id(), now() - interval '1 minute', null, null);
select is(t.webhooks(), '{PENDING,PENDING}', 'the answer to an earlier request settles nothing');
update pgmq.q_webhook_requests set read_ct = 6;
select t.answer(null);
select is(t.webhooks(), '{FAILED WORKER_LOST,FAILED WORKER_LOST}', 'one set aside is given up');

select throws_ok(
    $$select t.request('select remove_connection(id) from legal_entities', 'chain')$$, 'PT409', 'IN_USE',
    'a key with restaurants stays'
);
select franchise.add_connection('typo', 'a mistyped key');
select t.owner('typo');
select t.request('select remove_connection(id) from legal_entities', 'typo');
select is(
    t.request('select connection_id from legal_entities', 'typo'), '[{"connection_id": null}]',
    'one without them goes, and its legal entity stays'
);

select finish();
rollback;
