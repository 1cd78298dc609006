create function catalog.save_row(target regclass, row_id bigint, expected integer, fields jsonb)
returns catalog.saved
language plpgsql
as $$
declare
    columns text[] := array(select a.attname from pg_attribute a where a.attrelid = target);
    own jsonb := (select coalesce(jsonb_object_agg(f.key, f.value), '{}') from jsonb_each(fields) f
        where f.key = any(columns));
begin
    perform catalog.begin_edit();
    perform platform.lock_at_version(target, row_id, expected) where row_id is not null;

    if own ->> 'slug' is not null then
        own['slug'] := to_jsonb(platform.read_slug(own ->> 'slug'));
    elsif row_id is null and 'slug' = any(columns) then
        own['slug'] := to_jsonb(platform.free_slug(
            case target::text when 'catalog.product' then 'catalog.taken_slug' else target end,
            own ->> 'name', 'item'
        ));
    end if;
    if row_id is null and 'code' = any(columns) and own ->> 'code' is null then
        own['code'] := to_jsonb(coalesce(platform.slugify(own ->> 'name'), 'item'));
    end if;
    return catalog.saved_row(target, platform.write_row(target, row_id, own));
end;
$$;

comment on function catalog.save_row is
'Adds a row, or changes one at its version, with those of the checked fields that are its columns.';

grant execute on function catalog.save_row to vitrina_admin;
