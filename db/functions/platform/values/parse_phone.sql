create function platform.parse_phone(typed text)
returns text
language sql immutable
as $$
    select case
        when bare ~ '^(\+?7|8)[0-9]{10}$' or bare ~ '^(\+8)?9[0-9]{9}$' then '+7' || right(bare, 10)
        when bare ~ '^\+[1-689][0-9]{7,14}$' then bare
        -- A spreadsheet drops the plus of a foreign number too.
        when bare ~ '^[1-69][0-9]{10,14}$' then '+' || bare
    end
    from regexp_replace(
        regexp_replace(
            normalize(left(typed, 100), nfkc),
            -- Spaces, dashes, and the invisible marks that are pasted along.
            '^\W*tel:|[[:space:][:cntrl:]().\u00ad\u200b-\u2015\u202a-\u202e\u2060-\u2069\u2212\ufeff-]',
            '', 'gi'
        ),
        '^(00|810)(?=[0-9]{10})', '+'
    ) bare;
$$;

comment on function platform.parse_phone is 'A phone in any usual spelling as +79123456789, or null.';

grant execute on function platform.parse_phone to vitrina_staff;
