create function platform.record_name(table_name text, record_key text)
returns text
language plpgsql stable
as $$
declare
    own_table oid := platform.table_id(table_name);
    owner text := (select r.target from platform.foreign_key r where r.source_id = own_table and r.leads_key);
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
            from platform.foreign_key r
            where r.source_id = own_table and not r.is_required and fields ->> r.field is not null
        )
    );
    return nullif(concat_ws(' · ', (
        select string_agg(platform.record_name(r.target, fields ->> r.field), ' · ' order by r.field desc)
        from platform.foreign_key r
        where r.source_id = own_table and r.is_required and (r.is_part or own is null) and fields ? r.field
    ), own), '');
end;
$$;

comment on function platform.record_name is
'What people call a record, after the name of what it is part of.';

grant execute on function platform.record_name to vitrina_admin;
