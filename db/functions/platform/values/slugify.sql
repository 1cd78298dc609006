create function platform.slugify(name text)
returns text
language plpgsql immutable
as $$
declare
    arabic constant text := '\u0620-\u06d3';
    hebrew constant text := '\u05d0-\u05ea';
    arabic_digits constant text := U&'\0660\0661\0662\0663\0664\0665\0666\0667\0668\0669';
    -- Accents, vowel points and apostrophes split no word.
    mark constant text := '[''\u02bb\u02bc\u0300-\u036f\u05b0-\u05bd\u05c1\u05c2\u05f3\u0640\u064b-\u065f]';
    slug text := translate(normalize(name), arabic_digits, '0123456789');
    spelling text[];
begin
    -- Letters that are read by their neighbours.
    foreach spelling slice 1 in array array[
        ['[οΟ][υύΥΎ]', 'ou'], ['[ոՈ][ւՒ]', 'u'],
        ['(?<=[oOgG])[‘’`](?=[a-zA-Z])|’(?=[яюєїЯЮЄЇ])', ''],
        ['(?<![' || arabic || '])\u0648|(?<=\u0627)\u0648', 'w'],
        ['(?<![w' || arabic || '])[\u064a\u06cc]|(?<![' || hebrew || '])\u05d9', 'y'],
        ['(?<![y' || hebrew || '])\u05d5|\u05d5\u05d5', 'v'], ['\u05d4(?![v' || hebrew || '])', 'a']
    ] loop
        slug := regexp_replace(slug, spelling[1], spelling[2], 'g');
    end loop;

    select string_agg(coalesce(
        platform.latin_letters() ->> c.letter, platform.latin_letters() ->> bare, bare
    ), '' order by c.place) into slug
    from string_to_table(slug, null) with ordinality c (letter, place),
        regexp_replace(normalize(c.letter, nfd), mark, '', 'g') bare;
    return nullif(btrim(left(regexp_replace(lower(slug collate "C"), '[^a-z0-9]+', '-', 'g'), 80), '-'), '');
end;
$$;

comment on function platform.slugify is 'A name in Latin letters, digits and hyphens, or null.';

grant execute on function platform.slugify to vitrina_staff;
