create function customer.served_phones()
returns text
language sql stable
as $$
    select '^\+(' || string_agg(prefix[1], '|') || ')'
    from regexp_matches(platform.setting_value('login_phone_prefixes'), '[0-9]+', 'g') prefix;
$$;

comment on function customer.served_phones is 'The pattern of the phones that codes are sent to.';
