create function api_admin.add_receiver(fields notification.receiver_fields_json)
returns notification.issued_secret
language plpgsql
as $$
begin
    perform platform.require('settings.write');
    if platform.is_repeat(row(fields)) then
        return (platform.kept_reply()::bigint, null)::notification.issued_secret;
    end if;
    return notification.issue_secret(platform.keep_reply(notification.save_receiver(null, fields)));
end;
$$;

comment on function api_admin.add_receiver is
'Registers an address for change notices, and gives its secret this once. The fields are name, url, '
'topics (both by default) and enabled. A repeat under the same Idempotency-Key gives a null secret.';

grant execute on function api_admin.add_receiver to vitrina_admin;
