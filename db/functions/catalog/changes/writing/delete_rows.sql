create function catalog.delete_rows(of_table text, steps catalog.change[])
returns void
language plpgsql
as $$
declare
    deleted text[] := array(select s.entity_id from unnest(steps) s where s.after is null);
begin
    if cardinality(deleted) > 0 then
        execute format(
            'delete from %s t using unnest($1) c (entity_id) where %s', of_table,
            (catalog.key_sql(of_table)).matches
        ) using deleted;
    end if;
end;
$$;

comment on function catalog.delete_rows is 'Carries out the steps that delete rows of one table.';
