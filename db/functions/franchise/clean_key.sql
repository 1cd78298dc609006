create function franchise.clean_key(typed text)
returns text
language plpgsql immutable
as $$
declare
    cleaned text := btrim(typed, E' \t\r\n\u00a0\ufeff"''');
begin
    if coalesce(cleaned, '') = '' then
        raise sqlstate 'PT422' using message = 'EMPTY_KEY', detail = 'The iiko key is empty.',
            hint = 'Copy it from the Cloud API settings in iikoWeb.';
    end if;
    return cleaned;
end;
$$;

comment on function franchise.clean_key is 'A key without the spaces and quotes that pasting adds.';
