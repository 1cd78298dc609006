create function platform.write_row(target regclass, row_id bigint, fields jsonb)
returns bigint
language plpgsql
as $$
declare
    columns text := (select string_agg(quote_ident(key), ', ') from jsonb_object_keys(fields) key);
    source text := format('select %s from jsonb_populate_record(null::%s, $1)', columns, target);
    written_id bigint;
    constraint_name text;
    column_name text;
begin
    if row_id is null then
        execute format('insert into %s %s returning id', target, coalesce(
            '(' || columns || ') ' || source, 'default values'
        )) into written_id using fields;
    elsif columns is not null then
        execute format('update %s set (%s) = (%s) where id = $2 returning id', target, columns, source)
        into written_id using fields, row_id;
    end if;
    return platform.visible(target, coalesce(written_id, row_id));
exception when integrity_constraint_violation then
    get stacked diagnostics constraint_name = constraint_name, column_name = column_name;
    perform platform.explain_violation(sqlstate, target, constraint_name, column_name, row_id, fields);
    return null;
end;
$$;

comment on function platform.write_row is
'Inserts a row, or with an id sets the given columns of one and no others, as the caller may.';

grant execute on function platform.write_row to vitrina_staff;
