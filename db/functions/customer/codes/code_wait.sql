create function customer.code_wait(phone_key bytea, caller cidr)
returns table (reason text, seconds integer)
language sql stable
as $$
    select l.reason, ceil(extract(epoch from l.frees_at - now()))::integer
    from (
        values
        (
            'CODE_JUST_SENT.wait',
            (select max(c.issued_at) from customer.login_code c where c.phone_hash = phone_key)
            + interval '1 minute'
        ),
        (
            'TOO_MANY_CODES.to_phone',
            (
                select c.issued_at + interval '24 hours' from customer.login_code c
                where c.phone_hash = phone_key order by c.issued_at desc
                offset platform.setting_value('login_codes_per_phone')::integer - 1 limit 1
            )
        ),
        (
            'TOO_MANY_CODES_FROM_ADDRESS.wait',
            (
                select c.issued_at + interval '24 hours' from customer.login_code c
                where c.network = caller order by c.issued_at desc
                offset platform.setting_value('login_codes_per_address')::integer - 1 limit 1
            )
        ),
        (
            'DAILY_CODES_SPENT.wait',
            (
                select c.issued_at + interval '24 hours' from customer.login_code c order by c.issued_at desc
                offset platform.setting_value('login_codes_per_day')::integer - 1 limit 1
            )
        )
    ) l (reason, frees_at)
    where l.frees_at > now() order by l.frees_at desc limit 1;
$$;

comment on function customer.code_wait is 'The limit that holds the next code back longest, if any does.';
