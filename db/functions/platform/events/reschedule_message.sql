create function platform.reschedule_message(queue text, message_id bigint, due_at timestamptz)
returns boolean
language plpgsql
as $$
declare
    is_queued boolean;
begin
    if message_id is null then
        return false;
    end if;
    execute format(
        'with moved as (update pgmq.%1$I set vt = $2 where msg_id = $1 and read_ct = 0 and vt > $2)
         select exists (select from pgmq.%1$I where msg_id = $1)',
        pgmq.format_table_name(queue, 'q')
    ) into is_queued using message_id, due_at;
    return is_queued;
end;
$$;

comment on function platform.reschedule_message is
'Brings a message forward unless a worker has it. False if there is no such message.';
