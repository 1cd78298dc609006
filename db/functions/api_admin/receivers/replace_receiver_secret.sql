create function api_admin.replace_receiver_secret(receiver_id bigint)
returns notification.issued_secret
language plpgsql
as $$
begin
    perform platform.require('settings.write'), platform.visible('notification.receiver', receiver_id);
    if platform.is_repeat(row(receiver_id)) then
        return (receiver_id, null)::notification.issued_secret;
    end if;
    return notification.issue_secret(receiver_id);
end;
$$;

comment on function api_admin.replace_receiver_secret is
'Gives a receiver a new secret, shown this once. The old one signs too for a day.';

grant execute on function api_admin.replace_receiver_secret to vitrina_admin;
