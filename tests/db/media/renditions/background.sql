\ir ../files.psql

select t.store(n || '.png', 700, 700) from generate_series(1, 4) as n;
select pgmq.purge_queue('images');
select pgmq.purge_queue('events');
select media.queue_file(t.file(n || '.png'), 'BACKGROUND') from generate_series(1, 3) as n;
select media.queue_file(t.file('4.png'));

-- Finishes a file, and says in how many seconds each waiting rebuild is due.
create function t.finish(name text) returns integer[] language sql as $$
    select media.finish_file(q.msg_id, t.file(name))
    from pgmq.q_images q where q.message -> 'file_id' = to_jsonb(t.file(name));
    select array(
        select case when e.vt = now() + '1 minute' then 60 else 1 end from pgmq.q_events e
        where e.message ->> 'handler' = 'storefront.on_media_changed' order by 1
    );
$$;

select is(t.finish('1.png'), '{60}', 'menus wait for more renditions while the background has work');
select is(t.finish('2.png'), '{60}', 'and the next file shares that rebuild');
select is(t.finish('4.png'), '{1,60}', 'a file that staff wait for is not held back by it');
select pgmq.purge_queue('events');
select is(t.finish('3.png'), '{1}', 'nor is the last one');

select finish();
rollback;
