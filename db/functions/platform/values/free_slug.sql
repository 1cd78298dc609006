create function platform.free_slug(target regclass, name text, fallback text)
returns text
language plpgsql
as $$
declare
    -- Letters of a script that slugify cannot spell still tell names apart, by their numbers in Unicode.
    base text := coalesce(platform.slugify(name), (
        select concat_ws('-', fallback, string_agg(to_hex(ascii(m.letter[1])), '-' order by m.place))
        from regexp_matches(left(name, 8), '[\u0100-\u1fff\u3040-\ud7a3]', 'g')
            with ordinality m (letter, place)
    ));
    slug text := base;
    attempt integer := 1;
    is_taken boolean;
begin
    perform pg_advisory_xact_lock(hashtextextended('slug ' || target::oid, 0));
    loop
        execute format('select exists (select from %s where slug = $1)', target)
        into is_taken using slug;
        exit when not is_taken;
        attempt := attempt + 1;
        slug := base || '-' || attempt;
    end loop;
    return slug;
end;
$$;

comment on function platform.free_slug is 'A slug for a name, numbered if the table has it already.';
