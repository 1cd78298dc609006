create function customer.login(typed_phone text, typed_code text, in_cookie boolean)
returns jsonb
language plpgsql
as $$
declare
    mobile text := customer.read_phone(typed_phone);
    refusal jsonb := customer.spend_code(mobile, typed_code);
    guest_id bigint;
    session customer.session;
begin
    if refusal is not null then
        return refusal;
    end if;
    insert into customer.customer (phone, last_login_at) values (mobile, now())
    on conflict (phone) do update set last_login_at = excluded.last_login_at
    returning id into guest_id;

    insert into customer.session (customer_id, user_agent, expires_at)
    values (guest_id, left(platform.request_header('user-agent'), 300), now() + interval '90 days')
    returning * into session;
    return customer.issue_tokens(session, in_cookie);
end;
$$;

comment on function customer.login is 'Starts a session, and with the first one the account.';
