create function franchise.clean_secret(typed text)
returns text
language plpgsql stable
as $$
begin
    if length(typed) > 1000 then
        perform platform.invalid('secret', 'INVALID_VALUE', 'A secret has at most 1,000 characters.');
    end if;
    begin
        return franchise.clean_key(typed);
    exception when sqlstate 'PT422' then
        raise sqlstate 'PT422' using message = 'REQUIRED secret', detail = 'The secret is empty.';
    end;
end;
$$;

comment on function franchise.clean_secret is 'A secret as pasted into the office, tidied or refused.';
