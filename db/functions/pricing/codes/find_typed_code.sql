create function pricing.find_typed_code(typed text, guest_id bigint)
returns pricing.code
language plpgsql stable
as $$
declare
    typed_key text := pricing.code_key(typed);
    caller text := coalesce('guest ' || guest_id, platform.client_network()::text, 'unknown');
    code pricing.code;
    wait integer;
begin
    if typed_key is null then
        return code;
    end if;
    -- Asked before the code is, or a right guess would stand out among the refusals.
    select ceil(extract(epoch from g.made_at + interval '10 minutes' - now())) into wait
    from pricing.wrong_guess g where g.guesser = caller order by g.made_at desc offset 19 limit 1;
    if wait > 0 then
        perform platform.refuse(
            429, 'TOO_MANY_PROMO_CODES.wait', 'promo_code', jsonb_build_object('minutes', ceil(wait / 60.0)),
            jsonb_build_object('retry_after', wait)
        );
    end if;

    select * into code from pricing.code c where c.key = typed_key;
    if not found then
        -- A quote only reads, perhaps a replica, and a refused order is rolled back. So nginx is sent on
        -- to the function count_wrong_guess, which writes this down and gives the answer.
        raise sqlstate 'PGRST' using
            message = '{"code": "PT422", "message": "UNKNOWN_PROMO_CODE promo_code"}',
            detail = jsonb_build_object('status', 422, 'headers', jsonb_build_object(
                'X-Accel-Redirect', '@wrong_guess', 'X-Guesser', caller
            ));
    end if;
    return code;
end;
$$;

comment on function pricing.find_typed_code is
'The code that a guest typed, if any. After 20 unknown ones in 10 minutes, they have to wait.';
