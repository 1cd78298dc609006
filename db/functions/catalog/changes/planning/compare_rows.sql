create function catalog.compare_rows(changes catalog.change[])
returns setof catalog.compared_row
language plpgsql stable
as $$
declare
    part record;
begin
    for part in select * from catalog.changes_by_table(changes) loop
        -- Values pass through their columns' types, so that two spellings of one compare as equal.
        return query execute format(
            $sql$select c.entity_type, c.entity_id,
                case when c.before is not null
                    then to_jsonb(jsonb_populate_record(t, c.before - $3)) - $2 end,
                to_jsonb(t) - $2,
                case when c.after is not null then to_jsonb(jsonb_populate_record(
                    t, case when t.ctid is null then c.after else c.after - $3 end
                )) - $2 end
            from unnest($1) c left join %s t on %s$sql$, part.name, (catalog.key_sql(part.name)).matches
        ) using part.own,
            array(
                select a.attname::text from pg_attribute a where a.attrelid = part.name::regclass
                except
                select c.name from platform.changeable_column c where c.table_name = part.name
            ),
            array(
                select c.name from platform.changeable_column c where c.table_name = part.name and c.is_fixed
            );
    end loop;
end;
$$;

comment on function catalog.compare_rows is 'Sets each change beside the row as it is now.';
