create function notification.queue_message(message notification.message, due_at timestamptz)
returns void
language sql
as $$
    select pgmq.send(
        'messages', jsonb_build_object('provider', message.provider, 'message_id', message.id),
        least(due_at, message.expires_at)
    );
$$;

comment on function notification.queue_message is
'Queues a message. Workers read each provider''s share apart, so that none waits for another.';
