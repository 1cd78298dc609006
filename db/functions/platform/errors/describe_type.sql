create function platform.describe_type(type_id regtype)
returns text
language sql stable
as $$
    select case
        when t.typtype = 'd' then obj_description(t.oid, 'pg_type')
        when t.typtype = 'e' then 'one of ' || (
            select string_agg(e.enumlabel, ', ' order by e.enumsortorder)
            from pg_enum e where e.enumtypid = t.oid
        )
        when t.typname ~ '^int\d' then 'a whole number'
        when t.typname = 'uuid' then 'a UUID'
        else case t.typcategory
            when 'N' then 'a number' when 'B' then 'true or false' when 'A' then 'a list'
            when 'D' then 'a date or time in ISO 8601' else 'text'
        end
    end
    from pg_type t where t.oid = type_id;
$$;

comment on function platform.describe_type is 'What a field of this type takes, in plain words.';

grant execute on function platform.describe_type to vitrina_anon, vitrina_guest, vitrina_staff;
