create function notification.test_receiver(tested_id bigint)
returns bigint
language plpgsql security definer
set search_path = ''
as $$
begin
    perform from notification.receiver r where r.id = tested_id for no key update;
    perform notification.open_notice(tested_id, 'test', now());
    return (
        select n.id from notification.change_notice n
        where (n.receiver_id, n.topic, n.status) = (tested_id, 'test', 'QUEUED')
    );
end;
$$;

comment on function notification.test_receiver is 'Queues a test, unless one is under way, and gives its id.';

grant execute on function notification.test_receiver to vitrina_admin;
