\ir ../files.psql

-- Starts a file's newest message, as if it had been read so many times.
create function t.start(name text, attempt int) returns bigint language plpgsql as $$
declare
    message_id bigint := (
        select max(q.msg_id) from pgmq.q_images q where (q.message ->> 'file_id')::bigint = t.file(name)
    );
begin
    update pgmq.q_images set read_ct = attempt where msg_id = message_id;
    return (select count(*) from media.start_file(message_id, t.file(name)));
end;
$$;

select throws_ok('select media.require_size(64 * 1024 * 1024 + 1)', 'PT413', 'BODY_TOO_LARGE');

select media.receive_upload('poison', 'image', 'poison');
select count(*) from media.start_file(-1, t.file('poison'));
select is(state, 'PENDING', 'a message that another worker has finished refuses nothing') from media.file;
select is(t.start('poison', 5), 1::bigint, 'a file gets five attempts');
select t.start('poison', 6);
select is(state || ' ' || error_code, 'REFUSED UNREADABLE', 'and is then refused') from media.file;

select t.store('stored', 200, 200);
select t.start('stored', 6);
select is(state || ' ' || error_code, 'READY UNREADABLE', 'a stored file that fails keeps nobody waiting')
from media.file
where id = t.file('stored');
select media.receive_upload('stored', 'image', 'again');
select is(t.start('stored', 1), 1::bigint, 'and uploading it again tries again');

select count(*) from media.claim_renditions(t.file('stored'));
select media.on_prune();
select t.render(t.file('stored'));
update media.stored_object set unreferenced_since = unreferenced_since - interval '8 days';
select is_empty('table media.garbage', 'an object that was marked while being written is kept');

select media.delete_file(t.file('stored'));
select media.on_prune();
select set_eq(
    'select key from media.stored_object where unreferenced_since is not null',
    'select key from media.stored_object', 'every object of a deleted file is marked'
);
select t.store('stored', 200, 200);
select count(*) from media.claim_renditions(t.file('stored'));
select is_empty('table media.garbage', 'and uploading it again takes them back');

select finish();
rollback;
