create function platform.open_message(queue text, message_id bigint)
returns pgmq.message_record
language plpgsql
as $$
declare
    taken pgmq.message_record;
begin
    execute format(
        'select msg_id, read_ct, message, headers from pgmq.%I where msg_id = $1 for update',
        pgmq.format_table_name(queue, 'q')
    ) into taken.msg_id, taken.read_ct, taken.message, taken.headers using message_id;

    -- Reads are counted, not failures, so a message that kills its worker is caught too.
    if taken.read_ct - coalesce((taken.headers -> 'excused')::integer, 0) > 5 then
        insert into platform.set_aside_message (queue, message, error) values (
            queue, coalesce(taken.message, 'null'),
            coalesce(taken.headers ->> 'error', 'Every worker that took it stopped.')
        );
        perform pgmq.delete(queue, message_id);
        return null;
    end if;
    return taken;
end;
$$;

comment on function platform.open_message is
'Locks a message that a worker has read. Null if it is done, or set aside after five attempts.';
