create function customer.spend_code(mobile text, typed_code text, status integer)
returns jsonb
language plpgsql
as $$
declare
    digits text := translate(customer.tidy_text(left(typed_code, 100)), ' -', '');
    sent customer.login_code;
begin
    if digits ~ '^[0-9]{6}$' is not true then
        perform platform.invalid('code', 'INVALID_VALUE.login_code');
    end if;
    -- The row's lock makes guesses that are sent together count one after another.
    update customer.login_code c set attempts_left = c.attempts_left - 1
    where c.phone = mobile and c.expires_at > now() returning c.* into sent;
    if not found then
        return platform.committed_error(status, 'CODE_EXPIRED.ask_again');
    elsif sent.code_hash = customer.keyed_hash(mobile || ' ' || digits) then
        perform customer.erase_codes(mobile);
        return null;
    elsif sent.attempts_left = 0 then
        perform customer.erase_codes(mobile);
    end if;
    return platform.committed_error(
        status, 'WRONG_CODE.mismatch', 'code',
        details => jsonb_build_object('attempts_left', sent.attempts_left)
    );
end;
$$;

comment on function customer.spend_code is
'Uses a code up and gives null, or counts the attempt and gives the error to reply with, at this status.';
