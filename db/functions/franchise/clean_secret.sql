create function franchise.clean_secret(typed text)
returns text
language plpgsql stable
as $$
begin
    if length(typed) > 1000 then
        perform platform.invalid('secret', 'INVALID_VALUE.secret_too_long');
    end if;
    begin
        return franchise.clean_key(typed);
    exception when sqlstate 'PT422' then
        perform platform.invalid('secret', 'REQUIRED.secret');
        return null;
    end;
end;
$$;

comment on function franchise.clean_secret is 'A secret as pasted into the office, tidied or refused.';
