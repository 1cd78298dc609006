create function catalog.split_size(
    name text, out base text, out axis text, out amount numeric, out label text
)
language plpgsql immutable
as $$
declare
    -- Not the end of a longer figure, a range or a product, as in "150/30 г", "25-30 см" or "2 х 30 см".
    number constant text := '(?<![\d/]|\d[.,–-]|\d ?[xх×*] ?)(\d{1,5}(?:[.,]\d{1,3})?) ?';
    grams constant text := 'кг|kg|гр?|gr?|грамм(?:а|ов)?';
    pattern constant text := '(?:(?:[ø⌀]|\m[dд][.=]?) ?)?' || number
        || '([сc][мm]|сантиметр(?:а|ов)?|мл|ml|л|l|литр(?:а|ов)?|шт|штук[аи]?|' || grams || ')'
        || '(?![[:alnum:]])\.?';
    tidy text := btrim(regexp_replace(name, '[[:space:]\u00a0]+', ' ', 'g'));
    -- In "30 см, 550 г" the weight only repeats the size.
    sized text := regexp_replace(
        tidy,
        '(\d ?(?:см|шт|штук[аи]?)\.?)[ ,/]*'
        || '(?:\([\d.,]+ ?(?:' || grams || ')\.?\)|[\d.,]+ ?(?:' || grams || ')\M\.?)',
        '\1', 'i'
    );
    parts text[] := regexp_match(sized, pattern, 'i');
    figure numeric := replace(parts[1], ',', '.')::numeric;
    unit record;
begin
    select * into unit from (values
        ('^[сc]', 'size', 1, 'см'), ('^[мm]', 'volume', 1, 'мл'), ('^[лl]', 'volume', 1000, 'л'),
        ('^[кk]', 'weight', 1000, 'кг'), ('^[гg]', 'weight', 1, 'г'), ('^ш', 'count', 1, 'шт.')
    ) u (spelling, axis, factor, written) where parts[2] ~* u.spelling;
    base := regexp_replace(sized, pattern, '~', 'i');
    base := regexp_replace(base, '[(\[] ?~ ?[)\]]|(?<=\()~[, ]*|[ ,/–—-]*~', '', 'g');
    base := btrim(regexp_replace(base, ' +', ' ', 'g'), ' ,-–—');
    -- Two sizes in a name describe a set, and "2019 г." or "12 л." is a vintage or an age.
    if parts is null or base = '' or base ~* pattern or unit.written = 'л' and figure > 5
        or unit.written = 'г' and (figure < 10 or figure between 1901 and 2099 and figure % 50 <> 0)
    then
        base := tidy;
        return;
    end if;
    axis := unit.axis;
    amount := trim_scale(figure * unit.factor);
    label := replace(trim_scale(amount / unit.factor)::text, '.', ',') || ' ' || unit.written;
end;
$$;

comment on function catalog.split_size is
'A name without its size, and that size: "Морс 0,4л" is Морс, 400 on the volume axis, "0,4 л".';

grant execute on function catalog.split_size to vitrina_admin;
