create function platform.is_repeat(arguments anyelement)
returns boolean
language plpgsql
as $$
declare
    given_key text := platform.request_header('idempotency-key');
    digest bytea;
begin
    if given_key is null then
        return false;
    elsif length(given_key) > 200 then
        perform platform.invalid(null, 'INVALID_VALUE.idempotency_key');
    end if;
    digest := sha256(convert_to(concat(current_setting('request.path', true), to_jsonb(arguments)), 'UTF8'));

    -- This waits for a first attempt that is still running. One that is refused leaves no row.
    insert into platform.keyed_call (user_id, idempotency_key, request_digest)
    values (platform.context('user_id')::bigint, given_key, digest)
    on conflict do nothing;
    if found then
        return false;
    elsif digest <> (select c.request_digest from platform.current_keyed_call c) then
        perform platform.refuse(409, 'ALREADY_SAVED.earlier_attempt');
    end if;
    return true;
end;
$$;

comment on function platform.is_repeat is
'Whether this person has made this very call under this Idempotency-Key. Every creation asks it first.';

grant execute on function platform.is_repeat, platform.request_header to vitrina_staff;
