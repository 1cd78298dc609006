create function notification.read_receiver_url(typed text)
returns text
language plpgsql stable
as $$
declare
    part text[] := regexp_match(
        typed, '^(https?://(?:[^][\s/?#@:\\]+|\[[0-9a-f:.]+\])(?::(\d{1,5}))?)([/?][^\s#]*)?(?:#\S*)?$', 'i'
    );
begin
    if part is null or part[2]::integer not between 1 and 65535
        or length(typed) > 2000 or typed ~ '[[:cntrl:]]'
    then
        perform platform.invalid('url', 'INVALID_VALUE.receiver_url');
    end if;
    return concat(lower(part[1]), part[3]);
end;
$$;

comment on function notification.read_receiver_url is
'An address in one spelling. Where it leads is checked at each call, since a name can move.';
