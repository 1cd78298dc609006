create function notification.lock_notice(of_message bigint)
returns notification.change_notice
language plpgsql
as $$
begin
    -- The receiver before the message, as saving it does.
    perform from notification.receiver r join notification.change_notice n on n.receiver_id = r.id
    where n.queue_id = of_message and n.status = 'QUEUED' for no key update of r;
    return (
        select n from notification.change_notice n where n.queue_id = of_message and n.status = 'QUEUED'
    );
end;
$$;

comment on function notification.lock_notice is 'The notice behind an entry of the queue, if it still waits.';
