create function customer.request_code(typed_phone text, language text, is_new_phone boolean default false)
returns jsonb
language plpgsql
as $$
declare
    mobile text := customer.read_phone(typed_phone);
    caller cidr := platform.client_network();
    digits text := platform.random_digits(6);
    key text;
    wait record;
    code_id bigint;
begin
    if not platform.has_provider('SMS') then
        perform platform.refuse(503, 'NO_SMS_PROVIDER.not_set_up');
    elsif mobile !~ customer.served_phones() then
        perform platform.invalid('phone', 'PHONE_NOT_SERVED.prefix', jsonb_build_object(
            'prefixes', platform.setting_value('login_phone_prefixes')
        ));
    end if;

    key := customer.current_hash_key();
    perform customer.lock_codes();
    perform from customer.block b where b.phone_hash = (select customer.keyed_hash(mobile, key));
    if found then
        perform platform.refuse(403, 'GUEST_BLOCKED.phone');
    end if;
    select * into wait from customer.reached_code_limit(customer.keyed_hash(mobile, key), caller);
    if found then
        perform platform.refuse(429, wait.reason, details => jsonb_build_object('retry_after', wait.seconds));
    end if;

    perform customer.erase_codes(mobile);
    insert into customer.login_code (
        phone_hash, network, expires_at, attempts_left, phone, code_hash, language, text
    )
    values (
        customer.keyed_hash(mobile, key), caller, now() + interval '5 minutes', 5, mobile,
        customer.keyed_hash(mobile || ' ' || digits, key), customer.read_language(language),
        platform.encrypt(platform.say(
            case when is_new_phone then 'CODE_SMS.new_phone' else 'CODE_SMS.sign_in' end,
            jsonb_build_object('code', digits), customer.read_language(language)
        ))
    )
    returning id into code_id;
    perform platform.publish('login_code_issued', jsonb_build_object('code_id', code_id), 'urgent_events');
    return jsonb_build_object(
        'phone', mobile, 'code_length', length(digits), 'expires_in', 5 * 60,
        'resend_in',
        (select w.seconds from customer.reached_code_limit(customer.keyed_hash(mobile, key), caller) w)
    );
end;
$$;

comment on function customer.request_code is
'Has a code sent, within every limit. The reply is the same whether or not the phone has an account.';
