create function catalog.put_rows(of_table text, steps catalog.change[])
returns void
language plpgsql
as $$
declare
    written catalog.change[] := array(select s from unnest(steps) s where s.after is not null);
    changed text[] := array(
        select distinct f.key from unnest(written) s, jsonb_each(s.after) f where s.before -> f.key <> f.value
    );
    statement text;
    constraint_name text;
    column_name text;
begin
    if cardinality(written) = 0 then
        return;
    end if;
    -- A row that went with what it belonged to, just before it was to move out, is put back.
    select format(
        'merge into %1$s t
         using (select s.entity_id, r from unnest($1) s, jsonb_populate_record(null::%1$s, s.after) r) c
             on %2$s
         when matched then %3$s
         when not matched then insert (%4$s) overriding system value values (%5$s)',
        of_table, (catalog.key_sql(of_table)).matches,
        coalesce('update set ' || string_agg(format('%1$I = (c.r).%1$I', c.name), ', ') filter (
            where c.name = any(changed) and not c.is_fixed and c.key_place is null
        ), 'do nothing'),
        string_agg(quote_ident(c.name), ', '),
        string_agg(format('coalesce((c.r).%I, %s)', c.name, coalesce(c.required_default, 'null')), ', ')
    ) into statement
    from platform.changeable_column c where c.table_name = of_table;
    execute statement using written;
exception when check_violation or not_null_violation or unique_violation then
    get stacked diagnostics constraint_name = constraint_name, column_name = column_name;
    perform platform.explain_violation(sqlstate, of_table::regclass, constraint_name, column_name);
end;
$$;

comment on function catalog.put_rows is 'Carries out the steps that add or change rows of one table.';
