create function franchise.clean_secret(typed text)
returns text
language sql stable
as $$
    select platform.invalid('secret', 'INVALID_VALUE.secret_too_long') where length(typed) > 1000;
    select platform.invalid('secret', 'REQUIRED.secret') where franchise.clean_key(typed) is null;
    select franchise.clean_key(typed);
$$;

comment on function franchise.clean_secret is 'A secret as pasted into the office, tidied or refused.';
