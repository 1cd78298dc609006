create type notification.issued_secret as (id bigint, secret text);

comment on type notification.issued_secret is
'A receiver and its secret, which is shown this once: a repeated call gives null.';

create function notification.issue_secret(to_receiver bigint)
returns notification.issued_secret
language plpgsql security definer
set search_path = ''
as $$
declare
    clear text := 'whsec_' || encode(extensions.gen_random_bytes(32), 'base64');
begin
    update notification.receiver r
    set secret = platform.encrypt(clear), former_secret = r.secret,
        secret_replaced_at = case when r.secret is not null then now() end
    where r.id = to_receiver;
    return (to_receiver, clear)::notification.issued_secret;
end;
$$;

comment on function notification.issue_secret is 'Gives a receiver a new secret to check signatures with.';

grant execute on function notification.issue_secret to vitrina_admin;
