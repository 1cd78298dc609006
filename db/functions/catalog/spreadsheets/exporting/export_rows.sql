create function catalog.export_rows(product_ids bigint[], is_csv boolean, language text)
returns table (kind text, rows jsonb)
language sql
as $$
    with vocabulary as materialized (
        select w.vocabulary, jsonb_object_agg(w.value #>> '{}', w.label) as labels
        from catalog.list_sheet_words(language) w group by w.vocabulary
    ),
    sheet_column as materialized (
        select * from catalog.sheet_column c left join vocabulary v using (vocabulary) where c.type <> 'key'
    ),
    chosen as materialized (
        select * from catalog.sheet_row r
        where product_ids is null or r.product_id in (select unnest(product_ids))
            or r.kind = 'option' and r.row_id in (
                select o.option_id from catalog.product_option o
                where o.product_id in (select unnest(product_ids))
            )
    ),
    written as materialized (
        select r.kind, r.row_id, r.name, r.product_id, r.place, w.*,
            concat_ws('-', r.kind, r.row_id, left(md5(w.fields::text || w.cells::text), 8)) as key
        from chosen r, lateral (
            select jsonb_object_agg(x.field, x.value) filter (where x.is_own and x.type <> 'fact') as fields,
                jsonb_object_agg(x.field, x.cell) filter (where x.cell <> '""') as cells,
                jsonb_agg(x.cell order by x.place) as in_order
            from (
                select c.field, c.place, c.type, r.kind = any(c.kinds) as is_own,
                    r.fields -> c.field as value,
                    case when r.kind = any(c.kinds) and r.fields -> c.field not in ('null', '[]')
                        then catalog.write_cell(r.fields -> c.field, c.labels, is_csv, language) else '""'
                    end as cell
                from sheet_column c where is_csv or r.kind = any(c.kinds) offset 0
            ) x
        ) w
    ),
    kept as (
        insert into catalog.exported_row as e (key, kind, row_id, fields, cells)
        select w.key, w.kind, w.row_id, w.fields, w.cells from written w order by w.key
        on conflict (key) do update set exported_on = current_date where e.exported_on < current_date
    )
    select w.kind, jsonb_agg(to_jsonb(w.key) || w.in_order order by w.name, w.product_id, w.place, w.row_id)
    from written w group by w.kind;
$$;

comment on function catalog.export_rows is
'Gives each kind''s rows as cells, and remembers them for imports.';
