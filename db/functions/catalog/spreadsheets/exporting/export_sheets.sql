create function catalog.export_sheets(product_ids bigint[], format text, language text)
returns jsonb
language sql security definer
set search_path = ''
as $$
    select platform.invalid('format', 'INVALID_VALUE.sheet_format')
    where format in ('xlsx', 'csv') is not true;

    with word as materialized (select * from catalog.list_sheet_words(language))
    select jsonb_build_object(
        'format', format,
        -- Excel splits a CSV file by its own language's separator.
        'separator', case language when 'ru' then ';' else ',' end,
        'sheets', jsonb_agg(jsonb_build_object(
            'name', platform.say('SHEET.' || k.kind, null, language),
            'rows', coalesce(r.rows, '[]'),
            'columns', array(
                select jsonb_build_object(
                    'heading', platform.say('COLUMN.' || c.field, null, language), 'width', c.width,
                    'is_number', c.type = 'number' or c.field = 'iiko_price',
                    'is_read_only', c.type in ('key', 'fact'),
                    'choices', (
                        select jsonb_agg(w.label) from word w
                        where w.vocabulary = c.vocabulary and c.type = 'choice'
                    )
                )
                from catalog.sheet_column c where format = 'csv' or k.kind = any(c.kinds) order by c.place
            )
        ) order by k.place)
    )
    from catalog.sheet_kind k
    left join catalog.export_rows(product_ids, format = 'csv', language) r using (kind);
$$;

comment on function catalog.export_sheets is
'Lays out these products, with their variants and options, to be written. Null is the whole catalog.';

grant execute on function catalog.export_sheets to vitrina_admin;
