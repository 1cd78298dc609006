\ir ../orders.psql

select t.configure('{"is_enabled": true}');
select t.terms('{"restrictions": [{}]}');

select t.place();
select platform.broadcast('restored');
select is(
    array[t.step(t.absent()), t.step(t.absent()), t.step(t.listed('WaitCooking')), t.state()],
    '{ASK,ASK,ASK,ACCEPTED}',
    'an order that was unsent in the backup is only asked about, however often iiko lacks it'
);

select t.place();
select platform.broadcast('restored');
select t.wait('1 hour');
select is(
    array[t.step(t.absent()), t.step(t.absent()), t.state()],
    array['ASK', null, 'FAILED UNCONFIRMED'],
    'one that never left is not sent late'
);

select t.place();
select platform.broadcast('restored');
select t.wait('1 hour');
select ordering.on_tick();
select t.webhook(t.info('WaitCooking'));
select t.settle();
select is(
    array[t.step(t.listed('WaitCooking')), ordering.needs_attention(t.last())::text],
    '{FOLLOW,true}',
    'one that a kitchen has is left to staff and not withdrawn, even if the scheduler failed it first'
);

select finish();
rollback;
