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
    slug text;
begin
    perform pg_advisory_xact_lock(hashtextextended('slug ' || target::oid, 0));
    -- One statement for all attempts: planning each took minutes, where a thousand dishes share a name.
    execute format($query$
        select tried.slug
        from (select generate_series(1, 2147483647)) attempt (number),
            concat_ws('-', $1, nullif(attempt.number, 1)) tried (slug)
        where (select true from %s t where t.slug = tried.slug limit 1) is null limit 1
    $query$, target) into slug using base;
    return slug;
end;
$$;

comment on function platform.free_slug is 'A slug for a name, numbered if the table has it already.';

grant execute on function platform.free_slug to vitrina_admin;
