create function notification.open_notice(to_receiver bigint, of_topic text, send_at timestamptz)
returns void
language plpgsql
as $$
declare
    opened_id bigint;
begin
    insert into notification.change_notice (receiver_id, topic) values (to_receiver, of_topic)
    on conflict (receiver_id, topic) where status = 'QUEUED' do nothing
    returning id into opened_id;
    perform notification.queue_notice(opened_id, send_at) where opened_id is not null;
end;
$$;

comment on function notification.open_notice is 'Starts a notice, unless one of its topic is under way.';
