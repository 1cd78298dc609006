create function api_admin.delete_receiver(receiver_id bigint)
returns void
language sql
as $$
    select platform.require('settings.write');
    select platform.visible('notification.receiver', receiver_id);
    delete from notification.receiver r where r.id = receiver_id;
$$;

comment on function api_admin.delete_receiver is 'Deletes a receiver, with its log and what waits for it.';

grant execute on function api_admin.delete_receiver to vitrina_admin;
