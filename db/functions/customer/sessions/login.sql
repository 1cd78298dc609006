create function customer.login(
    typed_phone text, typed_code text, in_cookie boolean,
    consent_version integer default null, advertising_version integer default null
)
returns jsonb
language plpgsql
as $$
declare
    mobile text := customer.read_phone(typed_phone);
    code_language text := (select c.language from customer.login_code c where c.phone = mobile);
    refusal jsonb := customer.spend_code(mobile, typed_code, 401);
    guest customer.customer;
    session customer.session;
begin
    if refusal is not null then
        return refusal;
    end if;
    insert into customer.customer (phone, last_login_at, language) values (mobile, now(), code_language)
    on conflict (phone) do update set last_login_at = excluded.last_login_at, language = excluded.language
    returning * into guest;
    -- These raise, which undoes all of the above: the code still works, and no account is made.
    perform customer.require_consent(guest, consent_version, 'SIGN_IN');
    perform customer.give_consent(
        guest, 'ADVERTISING_CONSENT', advertising_version, 'advertising_version', 'SIGN_IN'
    ) where advertising_version is not null;

    insert into customer.session (customer_id, user_agent, expires_at)
    values (guest.id, left(platform.request_header('user-agent'), 300), now() + interval '90 days')
    returning * into session;
    return customer.issue_tokens(session, in_cookie);
end;
$$;

comment on function customer.login is 'Starts a session, and with the first one the account.';
