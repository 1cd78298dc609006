create function catalog.split_size(
    name text, out base text, out axis text, out amount numeric, out label text
)
language plpgsql immutable
as $$
declare
    pattern constant text := '[(,-]?\s*(?:[ø⌀]\s*)?(?<![[:alnum:].,/])(\d{1,5}(?:[.,]\d{1,3})?)\s*'
        '(см|cm|мл|ml|л|l|литр(?:а|ов)?|кг|kg|гр|г|g|грамм|шт)(?![[:alnum:]])\.?\s*\)?';
    tidy text := btrim(regexp_replace(name, '[[:space:]\u00a0]+', ' ', 'g'));
    parts text[] := regexp_match(tidy, pattern, 'i');
    unit record;
begin
    base := btrim(regexp_replace(regexp_replace(tidy, pattern, ' ', 'i'), ' +', ' ', 'g'), ' ,-');
    -- Two sizes in a name describe a set, not a size of something.
    if parts is null or base = '' or base ~* pattern then
        base := tidy;
        return;
    end if;
    select * into unit from (values
        ('^(см|cm)$', 'size', 1, 'см'), ('^(мл|ml)$', 'volume', 1, 'мл'), ('^[лl]', 'volume', 1000, 'л'),
        ('^(кг|kg)$', 'weight', 1000, 'кг'), ('^[гg]', 'weight', 1, 'г'), ('^шт$', 'count', 1, 'шт.')
    ) u (spelling, axis, factor, written) where parts[2] ~* u.spelling;
    axis := unit.axis;
    amount := trim_scale(replace(parts[1], ',', '.')::numeric * unit.factor);
    label := replace(trim_scale(amount / unit.factor)::text, '.', ',') || ' ' || unit.written;
end;
$$;

comment on function catalog.split_size is
'A name without its size, and that size: "Морс 0,4л" is Морс, 400 on the volume axis, "0,4 л".';
