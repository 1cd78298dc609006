create function platform.record_name(table_name text, record_key text)
returns text
language plpgsql stable
as $$
declare
    key_columns text[] := array(
        select a.attname::text
        from pg_class c
        join pg_constraint k on k.conrelid = c.oid and k.contype = 'p'
        join pg_attribute a on a.attrelid = c.oid and a.attnum = any(k.conkey)
        where c.relname = split_part(table_name, '.', 2)::name and c.oid::regclass::text = table_name
        order by array_position(k.conkey, a.attnum)
    );
    owner text := (
        select r.target from platform.reference r where r.source = table_name and r.field = key_columns[1]
    );
    fields jsonb;
    own text;
begin
    -- A link table's entries, and a row that extends another, go by their owner's key.
    if owner is not null then
        return platform.record_name(owner, split_part(record_key, ':', 1));
    end if;
    fields := platform.record_fields(table_name, record_key);
    own := coalesce(
        fields ->> 'full_name', fields ->> 'email', fields ->> 'display_name', fields ->> 'name',
        fields ->> 'title', fields ->> 'subject', fields ->> 'original_name',
        -- A size has no name but that of its value on an axis.
        (
            select min(platform.record_fields(r.target, fields ->> r.field) ->> 'name')
            from platform.reference r
            where r.source = table_name and not r.is_required and fields ->> r.field is not null
        )
    );
    return nullif(concat_ws(' · ', (
        select string_agg(platform.record_name(r.target, fields ->> r.field), ' · ' order by r.field desc)
        from platform.reference r
        where r.source = table_name and r.is_required and (r.is_part or own is null) and fields ? r.field
    ), own), '');
end;
$$;

comment on function platform.record_name is
'What people call a record, after the name of what it is part of.';

grant execute on function platform.record_name to vitrina_admin;

call platform.share_views('platform.reference');
