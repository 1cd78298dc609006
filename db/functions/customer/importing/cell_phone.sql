create function customer.cell_phone(cell text, digits_kept integer)
returns text
language plpgsql immutable
as $$
declare
    -- An apostrophe or ="…" is how a cell is made to stay text.
    bare text := btrim(cell, '''="');
    scientific text[] := regexp_match(bare, '^(\d)(?:[.,](\d+))?e\+?(\d\d?)$', 'i');
    mantissa text := concat(scientific[1], scientific[2]);
    size integer := scientific[3]::integer + 1;
begin
    if scientific is null then
        bare := regexp_replace(bare, '(?<=\d),(?=\d{3})', '', 'g');
        return coalesce(
            platform.parse_phone(regexp_replace(bare, '[.,]0+$', '')), platform.parse_phone(bare)
        );
    end if;
    -- 7.9123456E+10 may have been rounded, or may end in zeros. The rest of the file tells which.
    if length(rtrim(mantissa, '0')) <= size
        and (length(mantissa) >= size or (digits_kept >= size and length(mantissa) >= size - 3)) then
        return platform.parse_phone(rpad(mantissa, size, '0'));
    end if;
    return null;
end;
$$;

comment on function customer.cell_phone is
'A phone that may have been saved as a number, in a file whose longest mantissa has digits_kept.';
