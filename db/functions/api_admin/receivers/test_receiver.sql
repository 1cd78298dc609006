create function api_admin.test_receiver(receiver_id bigint)
returns bigint
language sql
as $$
    select platform.require('settings.write');
    select case
        when platform.is_repeat(row(receiver_id)) then platform.kept_reply()::bigint
        else platform.keep_reply(
            notification.test_receiver(platform.visible('notification.receiver', receiver_id))
        )
    end;
$$;

comment on function api_admin.test_receiver is 'Sends a test notice, and gives its id in "change_notices".';

grant execute on function api_admin.test_receiver to vitrina_admin;
