create function catalog.is_mangled_in_csv(cell text)
returns boolean
language sql immutable
return cell ~ '^''*\s*[=+@-]' or (
    length(cell) < 60 and ltrim(cell, '''') !~ '^([1-9]\d{0,10}|0)$' and ltrim(cell, '''') ~* (
        '^([(.,$]?\d[\d\s.,:/%e)$₽+-]*|true|false|истина|ложь|(?=.*\d)\d{0,2}[ .-]?'
        || '(янв|фев|мар|апр|ма[йя]|ию[нл]|авг|сен|окт|ноя|дек|'
        || 'jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[[:alpha:]]*[ ./-]*\d*)$'
    )
);

comment on function catalog.is_mangled_in_csv is
'Whether a spreadsheet would take text for a formula, a number or a date. An apostrophe then goes first.';
