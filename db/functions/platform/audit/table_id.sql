-- to_regclass would refuse a table in a schema that the caller may not use.
create function platform.table_id(table_name text)
returns oid
language plpgsql stable
as $$
begin
    return (
        select c.oid from pg_class c
        where c.relname = split_part(table_name, '.', 2)::name and c.oid::regclass::text = table_name
    );
end;
$$;

comment on function platform.table_id is 'The table that the audit log calls by this name, or null.';

grant execute on function platform.table_id to vitrina_admin;
