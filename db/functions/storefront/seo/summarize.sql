create function storefront.summarize(prose text)
returns text
language sql immutable
as $$
    select case
        when length(line) <= 160 then nullif(line, '')
        else regexp_replace(left(line, 160), '[ ,.;:]* \S*$|.$', '') || '…'
    end
    from btrim(regexp_replace(left(prose, 1000), '\s+', ' ', 'g')) line;
$$;

comment on function storefront.summarize is
'The beginning of a text, in one line that a search result can show.';
