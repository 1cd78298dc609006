create function catalog.bump_version()
returns trigger
language plpgsql
as $$
begin
    new.version := old.version + 1;
    new.updated_at := now();
    return new;
end;
$$;

comment on function catalog.bump_version is 'Moves the version of every catalog row that has one.';

do $$
declare
    versioned regclass;
begin
    for versioned in
        select c.oid from pg_class c join pg_attribute a on a.attrelid = c.oid and a.attname = 'version'
        where c.relnamespace = 'catalog'::regnamespace and c.relkind = 'r' and c.relname <> 'product_revision'
    loop
        execute format(
            'create trigger bump_version before update on %s
             for each row execute function catalog.bump_version()', versioned
        );
    end loop;
end;
$$;

create trigger touch before update on catalog.product_variant
for each row execute function platform.touch();
