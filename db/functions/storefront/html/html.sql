create function storefront.html(template text, variadic texts text[])
returns text
language plpgsql immutable
as $$
begin
    for place in 1..cardinality(texts) loop
        if texts[place] is null then
            return null;
        end if;
        texts[place] := replace(replace(replace(replace(
            texts[place], '&', '&amp;'), '<', '&lt;'), '>', '&gt;'), '"', '&quot;'
        );
    end loop;
    return format(template, variadic texts);
end;
$$;

comment on function storefront.html is
'Markup with texts put in as text, or null if one is missing. No text enters a page in any other way.';
