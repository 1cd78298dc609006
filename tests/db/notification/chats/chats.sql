\ir ../messages.psql

select t.hire('anna', 'ADMIN');
select t.hire('boris', 'VIEWER');
select t.say('1', '/start ' || t.code('anna'));
select is(
    t.deliver(), array['1: This chat is linked to Vitrina. It will get the alerts of anna.'],
    'a code links the chat that it came from'
);
select t.say('2', ' ' || replace(t.code('anna'), '-', ' ') || e'\n');
select t.say('3', 'Код: ' || replace(t.code('anna'), '-', '—'));
select t.say('-4', '/start@our2_bot ' || replace(t.code('anna'), '-', ''));
select t.say('-5', '@id1_bot ' || t.code('anna', 'MAX'), 'MAX');
select set_eq('select address from notification.chat', '{1,2,3,-4,-5}'::text[], 'however it is typed');
select t.deliver();
select set_eq(
    $$select actor from platform.audit_log where entity_type = 'notification.chat'$$,
    array['anna@example.com'], 'linking is audited'
);

select t.code('boris') as replaced \gset
select t.code('boris') as used \gset
select t.say('6', :'replaced');
select t.say('7', :'used', 'MAX');
select t.say('8', :'used');
select t.say('9', :'used');
select t.code('boris') as late \gset
update notification.link_code set expires_at = now();
select t.say('10', :'late');
select set_eq(
    $$select address from notification.chat where user_id = t.person('boris')$$, array['8'],
    'a code works once, in its messenger, and not once replaced or expired'
);
select t.say('-11', 'Call 8 912 345-67-89');
select t.say('12', 'hello') from generate_series(1, 3);
select results_eq(
    $$select address, kind from notification.message where chat_id is null order by id$$,
    $$values ('6', 'BAD_CODE'), ('7', 'BAD_CODE'), ('9', 'BAD_CODE'), ('10', 'BAD_CODE'), ('12', 'HELP')$$,
    'a stranger is answered once a minute, and a group''s talk never'
);
select t.say(n::text, 'hello') from generate_series(100, 200) as n;
select is(
    (
        select count(*) from notification.message
        where chat_id is null and provider = 'TELEGRAM'
    ), 30::bigint,
    'and a crowd of them gets 30 answers'
);
select t.deliver();

select t.wait();
select notification.send_test(t.chat(address)) from unnest('{1,1,2,3}'::text[]) as address;
create table t.started as
select
    q.msg_id,
    s.address,
    s.wait
from (
    select msg_id from pgmq.q_messages
    order by msg_id
) as q, notification.start_sending(q.msg_id
) as s;
select set_eq('select address from t.started', '{1,2,3}'::text[], 'a chat takes one message at a time');
update notification.provider_state set next_call_at = now() + interval '1 hour';
select notification.book_provider_call('MAX') from generate_series(1, 25);
select results_eq(
    $$select next_call_at - now() from notification.provider_state where provider = 'MAX'$$,
    $$values (interval '1 hour 1 second')$$, 'calls are booked 25 to a second'
);
select notification.finish_sending(msg_id, '{"message_id": "1"}') from t.started;
select t.deliver();
select notification.send_test(t.chat('-4')) from generate_series(1, 2);
select t.call('{"message_id": "1"}');
select count(*) from notification.start_sending(t.entry());
select is(t.due_in(), 3, 'a Telegram group gets 20 messages a minute');

select is(t.call('{"status": 429, "error": "429", "retry_after": 37}'), 'send RATE_LIMITED', 'a 429 passes');
select is(t.due_in(), 37, 'when the provider says');
select is(t.call('{"status": 403}'), 'send UNAVAILABLE', 'a proxy''s 403 blocks no chat');
select is(t.call('{"status": 404, "error": "404"}'), 'send BAD_CREDENTIALS', 'nor does a malformed token');
select t.call('{"status": 400, "error": "400", "moved_to": "-1004"}');
select alike((t.deliver())[1], '-1004: A test%', 'a group that became a supergroup is followed');

select notification.send_test(t.chat('2'));
select t.call('{"status": 403, "error": "403", "description": "Forbidden: bot was blocked by the user"}');
select is(t.last(), 'FAILED BLOCKED', 'a blocked bot is final');
select set_eq($$select title from api_admin.chats where status = 'BLOCKED'$$, array['2'], 'and shown');
select notification.send_test(t.chat('2'));
select t.deliver();
select is_empty($$select from api_admin.chats where status = 'BLOCKED'$$, 'until a message gets through');

select notification.send_test(t.chat('3'));
-- Or its expiry would cut the last wait short, by however long this file has run.
update notification.message set expires_at = now() + interval '1 day'
where finished_at is null;
select results_eq(
    $$select t.call('{"failure": "NO_ANSWER"}'), t.due_in() from generate_series(1, 5)$$,
    $$select 'send NO_ANSWER', unnest('{8,64,512,600,null}'::integer[])$$,
    'a chat gets five doubtful copies at most, far apart'
);
select is(t.last(), 'UNKNOWN NO_ANSWER', 'and the record does not claim that they failed');

select notification.send_test(t.chat('8')) from generate_series(1, 5);
select throws_ok($$select notification.send_test(t.chat('8'))$$, 'PT429', null, 'tests are limited');
select api_admin.unlink_chat(t.chat('8'));
select is(t.deliver(), '{}', 'unlinking stops what was queued');

select api_admin.update_chat(t.chat('1'), '{"topics": ["incidents", " STALE_DATA", "INCIDENTS"]}');
select api_admin.update_chat(t.chat('1'), '{"language": "ru-RU"}');
select results_eq(
    $$select language, topics from notification.chat where address = '1'$$,
    $$values ('ru', '{STALE_DATA,INCIDENTS}'::text[])$$, 'a change sets only what it names'
);
select
    throws_ok(
        format('select api_admin.update_chat(t.chat(''1''), %L)', changes), 'PT422', problem, changes
    )
from (
    values
    ('{"topics": ["NEWS"]}', 'INVALID_VALUE topics'), ('{"topics": [null]}', 'INVALID_VALUE topics'),
    ('{"language": null}', 'INVALID_VALUE language'), ('{"address": "5"}', 'UNKNOWN_FIELD address')
) as bad (changes, problem);
select throws_ok($$select t.code('anna', 'SMS')$$, 'PT422', 'INVALID_VALUE provider', 'SMS has no chats');

select notification.read_inbox('MAX', '[]', 55);
select is(
    array[notification.open_inbox('MAX', 2, 'id1_bot'), notification.open_inbox('MAX', 3, 'id2_bot')],
    array[55, null]::bigint[], 'reading goes on where it stopped, unless the bot is another'
);
select results_eq(
    $$select notification.fail_inbox('MAX', '{"failure": "UNREACHABLE"}') from generate_series(1, 7)$$,
    $$select unnest('{2,4,8,16,32,60,60}'::interval[])$$, 'a bot that cannot be read is tried each minute'
);
select is((
    select status from api_admin.messengers
    where provider = 'MAX'
), 'FAILING', 'and shown as such');
update platform.provider set is_configured = false;
select throws_ok($$select t.code('anna')$$, 'PT409', 'PROVIDER_NOT_SET_UP', 'no bot, no code');

select finish();
rollback;
