create function catalog.lower_capitals(name text)
returns text
language plpgsql immutable strict
as $$
declare
    latin constant text := '^[A-Za-z\u00c0-\u024f]';
    -- Sizes, Roman numerals, what is spelt out, and whatever else has no vowel to be read by.
    abbreviation constant text := '^(X*[SL]|X*(I[VX]|V?I*)|A?[AI]PA|NEIPA|XO|VSOP|DOCG?|AOC|IG[TP]|USA|UK|VIP'
        '|США|ЗОЖ|К?БЖУ|ЮАР|ОАЭ|А?[АИ]ПА|[B-DF-HJ-NP-TV-Z]+|[БВГДЖЗКЛМНПРСТФХЦЧШЩ]+)$';
    small_word constant text := '^(A|AND|WITH|OF|THE|IN|ON|DE|DI|LA|AL|CON|VA|VE|İLE|KG|ML|CM)$';
    is_shouting constant boolean := name !~ '[[:lower:]]' or name ~ '[[:upper:]]{4}';
begin
    if name !~ '[[:upper:]]{2}' then
        return name;
    end if;
    return (
        with piece as (
            select m.parts[1] as gap, m.parts[2] as word, m.place,
                coalesce(lead(m.parts[1]) over (order by m.place), '') as next_gap,
                coalesce(lead(m.parts[2]) over (order by m.place), '') as next_word
            from regexp_matches(name, '([^[:alpha:]]*)([[:alpha:]]*)', 'g') with ordinality m (parts, place)
        )
        select string_agg(p.gap || case
            when p.word !~ '^[[:upper:]]+$' then p.word
            when p.gap ~ '\d ?$' and p.word ~ '^(СМ|МЛ|Л|КГ|ГР?|ШТ)$' then small
            when p.word ~ latin and (p.gap ~ '\d$' and length(p.word) < 4 or p.next_gap ~ '^\d') then p.word
            when p.place > 1 and p.gap ~ '^[''’‘ʻ`]$' and p.word ~ latin then small
            when p.place > 1 and p.word ~ small_word and is_shouting and (p.next_word <> '' or p.gap ~ '\d')
                then small
            -- A lone letter is a preposition, unless it ends the name, as in "ВИТАМИН С".
            when length(p.word) = 1 then case
                when p.place > 1 and p.word !~ latin and (p.next_word <> '' or p.gap = '/') then small
                else p.word
            end
            when p.word ~ abbreviation or p.word ~ latin and not is_shouting then p.word
            -- Latin words are often brands, which sentence case would spoil.
            when p.place = 1 or p.word ~ latin or p.gap ~ '(«|“| ")$' then left(p.word, 1) || substr(small, 2)
            else small
        end, '' order by p.place)
        from piece p,
            -- Turkish has a dotless i, and Greek a final sigma.
            regexp_replace(
                lower(case when name ~ '[İĞŞƏ]' then translate(p.word, 'Iİ', 'ıi') else p.word end), 'σ$', 'ς'
            ) small
    );
end;
$$;

comment on function catalog.lower_capitals is
'A name without words in capitals. Abbreviations such as BBQ, XL and 7UP keep theirs.';

grant execute on function catalog.lower_capitals to vitrina_admin;
