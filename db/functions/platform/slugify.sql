create function platform.slugify(name text)
returns text
language plpgsql immutable
as $$
declare
    -- lower() knows Cyrillic only in some locales.
    slug text := lower(translate(
        normalize(name), 'АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ', 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя'
    ));
    pair text[];
begin
    foreach pair slice 1 in array
        '{{ж,zh},{х,kh},{ц,ts},{ч,ch},{ш,sh},{щ,shch},{ю,yu},{я,ya}}'::text[]
    loop
        slug := replace(slug, pair[1], pair[2]);
    end loop;
    slug := translate(slug, 'абвгдеёзийклмнопрстуфыэъь''', 'abvgdeeziyklmnoprstufye');
    slug := regexp_replace(normalize(slug, nfd), '[\u0300-\u036f]', '', 'g');
    return nullif(btrim(left(regexp_replace(slug, '[^a-z0-9]+', '-', 'g'), 80), '-'), '');
end;
$$;

comment on function platform.slugify is 'A name in Latin letters, digits and hyphens, or null.';
