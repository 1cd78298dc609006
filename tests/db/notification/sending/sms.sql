\ir ../messages.psql

create function t.issue(lifetime interval default '5 minutes') returns void language sql as $$
    delete from pgmq.q_messages;
    delete from customer.login_code;
    with issued as (
        insert into customer.login_code (phone_hash, expires_at, attempts_left, phone, code_hash, text)
        values ('', now() + lifetime, 5, '+79123456789', '', platform.encrypt('Code 424242')) returning id
    )
    select notification.on_login_code_issued(jsonb_build_object('code_id', id))
    from issued, generate_series(1, 2);
$$;
\set sent '''{"status": 200, "message_id": "7"}'''
\set silence '''{"failure": "NO_ANSWER"}'''
\set absent '''{"status": 200, "sms_status": -3, "message_id": "7"}'''

select t.issue();
select is(t.deliver(), array['+79123456789: Code 424242'], 'a code is sent once, however often announced');
select t.issue();
select t.call('{"status": 200, "error": "7", "description": "invalid number 79123456789, Code 424242"}');
select is(t.last(), 'FAILED BAD_NUMBER', 'a wrong number is final');
select is_empty(
    $$select from notification.message m where m::text ~ '9123456789|Code 424242' or recipient <> '•••6789'$$,
    'the record has neither the code nor the phone, even if the provider quotes them'
);

select t.issue();
select is(
    array[t.call(:silence), t.call('{"status": 502}'), t.call('{"sms_status": 1}'), t.call(:sent)],
    array['send NO_ANSWER', 'ask STILL_UNKNOWN', 'ask SENT', null],
    'a doubtful SMS is asked about, and not sent again if smsc.ru has it'
);
select t.issue();
select is(
    array[t.call('{"status": 504}'), t.call(:absent), t.call(:silence), t.call(:absent), t.call(:sent)],
    array['send NO_ANSWER', 'ask NOT_RECEIVED', 'send NO_ANSWER', 'ask NOT_RECEIVED', null],
    'one that smsc.ru lacks is sent once more, and no third time'
);
select is(t.last(), 'FAILED NOT_RECEIVED', 'and is recorded as failed');

select t.issue();
select is(
    array[t.call(:silence), t.call(:absent), t.call('{"error": "9"}'), t.call('{"sms_status": 1}')],
    array['send NO_ANSWER', 'ask NOT_RECEIVED', 'send REPEATED', 'ask SENT'],
    'a first send that turns up late is found, not paid for again'
);

select t.issue();
select count(*) from notification.start_sending(t.entry());
select is(
    array[t.call(:sent), t.call('{"sms_status": 0}')], array[null, 'ask SENT'],
    'a worker that dies in a call leaves a doubt'
);
select t.issue();
select t.call(:silence);
delete from customer.login_code;
select t.call(:sent);
select is(t.last(), 'UNKNOWN NO_ANSWER', 'a doubt that is never settled is recorded as one');

select t.issue();
select results_eq(
    $$select t.call('{"failure": "UNREACHABLE"}'), t.due_in() from generate_series(1, 4)$$,
    $$select 'send UNREACHABLE', unnest('{2,4,8,16}'::integer[])$$,
    'a call that never connected is no doubt, and is repeated ever more slowly'
);
select is(
    (
        select code from platform.problem
        where subject = 'SMS'
    ), 'PROVIDER_FAILING', 'that is a problem'
);
select t.call(:sent);
select is_empty($$select from platform.problem where subject = 'SMS'$$, 'until a message goes');

select t.issue();
select t.call('{"status": 200, "error": "3"}');
select t.issue();
select is_empty('select from notification.start_sending(t.entry())', 'an empty account pauses other codes');
select is(t.due_in(), 60, 'for a minute');

select t.issue('10 seconds');
select is(t.deliver(), '{}', 'a code that is about to expire is not sent');
select is(t.last(), 'EXPIRED', 'and the record says so');
select t.issue();
select customer.erase_codes('+79123456789');
select is(t.deliver(), '{}', 'nor is one that was replaced or used');

select t.issue();
select platform.announce_providers('{MAX}');
select ok(platform.has_provider('SMS'), 'a worker without credentials does not turn SMS off for others');
update platform.provider set announced_at = now() - interval '2 minutes';
select platform.announce_providers('{MAX}');
select ok(not platform.has_provider('SMS'), 'it is off once none has them');
update notification.message set expires_at = now() - interval '2 minutes';
select notification.on_tick();
select is((t.last(), t.entry()), ('EXPIRED'::text, null::bigint), 'what nobody will read leaves the queue');

update notification.message set created_at = now() - interval '31 days'
where status <> 'SENT';
select notification.on_prune();
select set_eq('select status from notification.message', array['SENT'], 'old records are pruned');

select finish();
rollback;
