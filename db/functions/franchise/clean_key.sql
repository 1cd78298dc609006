create function franchise.clean_key(typed text)
returns text
language plpgsql immutable
as $$
declare
    cleaned text := btrim(typed, E' \t\r\n\u00a0\ufeff"''');
begin
    if coalesce(cleaned, '') = '' then
        perform platform.refuse(422, 'EMPTY_KEY.iiko');
    end if;
    return cleaned;
end;
$$;

comment on function franchise.clean_key is 'A key without the spaces and quotes that pasting adds.';
