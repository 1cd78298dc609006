create function media.postpone(message_id bigint, message jsonb, cause jsonb)
returns void
language sql
as $$
    update media.file f set (error_code, error) = ('STORAGE_UNAVAILABLE', cause)
    where f.id = (message ->> 'file_id')::bigint and f.state <> 'REFUSED';
    select pgmq.send('images', message, 10) where pgmq.delete('images', message_id);
$$;

comment on function media.postpone is
'Waits out a storage outage, however long: a new message has new attempts.';
