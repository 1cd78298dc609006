create function platform.free_slug(target regclass, name text, fallback text)
returns text
language plpgsql
as $$
declare
    base text := coalesce(platform.slugify(name), fallback);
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
