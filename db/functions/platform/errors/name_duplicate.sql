create function platform.name_duplicate(broken pg_constraint, row_id bigint, fields jsonb)
returns text
language plpgsql stable
as $$
declare
    same text := (
        select string_agg(format('other.%1$I = wanted.%1$I', a.attname), ' and ')
        from pg_attribute a where a.attrelid = broken.conrelid and a.attnum = any(broken.conkey)
    );
    holder text;
begin
    if same is not null then
        execute format(
            $sql$select to_jsonb(other) ->> 'name'
            from jsonb_populate_record((select r from %1$s r where r.id = $1), $2) wanted
            join %1$s other on %2$s$sql$, broken.conrelid::regclass, same
        ) into holder using row_id, fields;
    end if;
    return holder;
end;
$$;

comment on function platform.name_duplicate is
'The name of the row whose unique values these fields would give to another, if the caller sees it.';

grant execute on function platform.name_duplicate to vitrina_staff;
