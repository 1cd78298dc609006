\ir ../../support.psql

create function t.measure(free text, total text) returns void language sql as $$
    select platform.record_disks('one', jsonb_build_array(jsonb_build_object(
        'holds', 'postgres', 'free_bytes', pg_size_bytes(free), 'total_bytes', pg_size_bytes(total)
    )));
$$;
create view t.warning as
select
    subject,
    message
from platform.problem
where code = 'DISK_LOW';
create view t.gauge as
select
    labels,
    value
from api_service.metric
where name = 'vitrina_disk_low';
delete from platform.disk;

select t.measure('5 GB', '40 GB');
select is_empty('table t.warning', 'a disk with an eighth free is in order');
select t.measure('50 GB', '1 TB');
select is_empty('table t.warning', 'and so is a large one with 50 GB left');

select t.measure('3 GB', '40 GB');
select results_eq(
    'table t.warning',
    $$values ('disk', 'The disk that holds postgres on one has only 3072 MB free of 40 GB.')$$,
    'under a tenth, people are warned'
);
select results_eq(
    'table t.gauge', $$values ('{"host": "one", "holds": "postgres"}'::jsonb, 1::numeric)$$,
    'and so is Prometheus'
);

update platform.disk set measured_at = now() - interval '6 minutes';
select is_empty('table t.warning', 'a host that has no worker any more is not spoken for');

create function t.fail(times integer, error text) returns void language plpgsql as $$
begin
    for attempt in 1..times loop
        update pgmq.q_events set read_ct = read_ct + 1;
        perform platform.fail_message('events', msg_id, error) from pgmq.q_events;
    end loop;
end;
$$;
create function t.on_rain(event jsonb) returns void language sql as 'select';
select t.subscribe('rain', 't.on_rain');
select t.settle();
select platform.publish('rain');

select t.fail(9, 'could not extend file "base/5/1": No space left on device');
select t.fail(5, 'it broke');
select isnt((platform.open_message('events', msg_id)).msg_id, null, 'a full disk costs a message no attempt')
from pgmq.q_events;
select t.fail(1, 'it broke');
select is((platform.open_message('events', msg_id)).msg_id, null, 'and other failures still do')
from pgmq.q_events;

select finish();
rollback;
