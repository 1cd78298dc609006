create function customer.reached_code_limit(phone_key bytea, caller cidr)
returns table (reason text, seconds integer)
language sql stable
as $$
    with issued (to_phone, from_address, in_all) as (
        select
            array(select issued_at from customer.login_code where phone_hash = phone_key order by 1 desc),
            array(select issued_at from customer.login_code where network = caller order by 1 desc),
            array(select spent_at from customer.spent_sms order by 1 desc)
    )
    select l.reason, ceil(extract(epoch from frees_at - now()))::integer
    from issued, lateral (
        values
        ('CODE_JUST_SENT.wait', to_phone, '1', interval '1 minute'),
        ('TOO_MANY_CODES.to_phone', to_phone, platform.setting_value('login_codes_per_phone'), '24 hours'),
        (
            'TOO_MANY_CODES_FROM_ADDRESS.wait', from_address,
            platform.setting_value('login_codes_per_address'), '24 hours'
        ),
        ('DAILY_CODES_SPENT.wait', in_all, platform.setting_value('login_codes_per_day'), '24 hours')
    ) l (reason, newest_first, allowed, span),
        lateral (select l.newest_first[l.allowed::integer] + l.span) f (frees_at)
    where frees_at > now() order by frees_at desc limit 1;
$$;

comment on function customer.reached_code_limit is
'The limit that holds the next code back longest, if any does.';
