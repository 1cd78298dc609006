create function catalog.read_search_query(typed text, field text)
returns text
language plpgsql stable
as $$
begin
    if length(btrim(typed)) between 1 and 100 is not true then
        perform platform.invalid(field, 'INVALID_VALUE.search_length');
    end if;
    return typed;
end;
$$;

comment on function catalog.read_search_query is 'A search query, if it is neither empty nor endless.';

grant execute on function catalog.read_search_query to vitrina_admin;
