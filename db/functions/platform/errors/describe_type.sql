create function platform.describe_type(type_id regtype)
returns text
language sql stable
as $$
    select platform.say('TYPE.' || case
        when t.typtype = 'd' or t.typname = 'uuid' then t.typname::text
        when t.typtype = 'e' then 'enum'
        when t.typname ~ '^int\d' then 'integer'
        else case t.typcategory
            when 'N' then 'number' when 'B' then 'boolean' when 'A' then 'list'
            when 'D' then 'time' else 'text'
        end
    end, jsonb_build_object('values', (
        select string_agg(e.enumlabel, ', ' order by e.enumsortorder) from pg_enum e where e.enumtypid = t.oid
    )))
    from pg_type t where t.oid = type_id;
$$;

comment on function platform.describe_type is 'What a field of this type takes, in plain words.';

grant execute on function platform.describe_type to vitrina_anon, vitrina_guest, vitrina_staff;
