create function platform.fail_message(queue text, message_id bigint, error text)
returns void
language plpgsql
as $$
begin
    execute format(
        $sql$
        update pgmq.%I
        set headers = coalesce(headers, '{}') || jsonb_build_object(
                'error', $2,
                'excused', coalesce((headers -> 'excused')::integer, 0) + $3::integer
            ),
            vt = clock_timestamp() + interval '1 second' * 2 ^ least(read_ct - 1, 5)
        where msg_id = $1
        $sql$, pgmq.format_table_name(queue, 'q')
    ) using message_id, error, error ~ 'No space left on device|Disk quota exceeded';
end;
$$;

comment on function platform.fail_message is
'Notes why a message failed and lets it wait, twice as long each time, while others go by.
A full disk is no fault of the message, and costs it no attempt.';
