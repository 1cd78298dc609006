create function catalog.is_same_cell(cell text, exported text, type text)
returns boolean
language plpgsql immutable
as $$
declare
    typed text := catalog.tidy_cell(cell);
    original text := catalog.tidy_cell(exported);
begin
    if typed = original then
        return true;
    elsif typed like '%?%' then
        -- Excel's plain "CSV" is Windows-1251, with "?" for any other letter, and "??" for an emoji.
        return original ~ '[^\x01-\x7fЁА-яё«»„“”‘’–—…№°·•€™©®±§\u00a0]'
            and regexp_replace(typed, '\?+', '?', 'g')
            = regexp_replace(original, '[^\x01-\x3e\x40-\x7fЁА-яё«»„“”‘’–—…№°·•€™©®±§\u00a0]+', '?', 'g');
    elsif original like '''%' and catalog.is_mangled_in_csv(substr(original, 2)) then
        -- Google Sheets drops the apostrophe, and the next program may then drop the zeros.
        return (typed = substr(original, 2)
            or catalog.read_number(typed) = catalog.read_number(original)) is true;
    end if;
    return (type in ('number', 'fact')
        and catalog.read_number(typed) = catalog.read_number(original)) is true;
end;
$$;

comment on function catalog.is_same_cell is
'Whether a cell differs from its export only by how it was saved.';
