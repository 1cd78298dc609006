create function api_admin.update_receiver(
    receiver_id bigint, changes notification.receiver_fields_json, version integer default null
)
returns void
language sql
as $$
    select platform.require('settings.write');
    select platform.guard_version('notification.receiver', jsonb_build_object('id', receiver_id), version);
    select notification.save_receiver(platform.visible('notification.receiver', receiver_id), changes);
$$;

comment on function api_admin.update_receiver is 'Sets the given fields of a receiver.';

grant execute on function api_admin.update_receiver to vitrina_admin;
