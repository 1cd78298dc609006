create function catalog.key_sql(of_table text, out entity_id text, out matches text)
language sql stable
as $$
    select
        format('concat_ws('':'', %s)', string_agg(format('t.%I', c.name), ', ' order by c.key_place)),
        string_agg(
            format('t.%I = split_part(c.entity_id, '':'', %s)::%s', c.name, c.key_place, c.type), ' and '
        )
    from platform.changeable_column c where c.table_name = of_table and c.key_place is not null;
$$;

comment on function catalog.key_sql is
'SQL for the entity_id of a row "t", and for whether a change "c" is about that row.';
