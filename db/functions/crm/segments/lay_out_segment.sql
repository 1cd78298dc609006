create function crm.lay_out_segment(of_segment text, language text, out guest_ids bigint[], out cells jsonb)
language sql stable
as $$
    -- Never CSV, in which a spreadsheet would take +79123456789 for a number.
    select coalesce(array_agg(a.id), '{}'), jsonb_build_object('format', 'xlsx', 'sheets', array[
        jsonb_build_object(
            'name', platform.say('SEGMENT.' || lower(of_segment), null, language),
            'columns', array(
                select jsonb_build_object(
                    'heading', platform.say(c.heading, null, language), 'width', c.width,
                    'is_number', c.is_number, 'is_read_only', false, 'choices', null
                )
                from (values
                    ('SEGMENT_COLUMN.phone', 16, false), ('SEGMENT_COLUMN.name', 24, false),
                    ('SEGMENT_COLUMN.email', 28, false), ('SEGMENT_COLUMN.orders', 12, true),
                    ('SEGMENT_COLUMN.last_order', 20, false), ('SEGMENT_COLUMN.agreed_on', 20, false),
                    ('SEGMENT_COLUMN.version', 22, true)
                ) c (heading, width, is_number)
            ),
            'rows', coalesce(jsonb_agg(jsonb_build_array(
                a.phone, coalesce(a.name, ''), coalesce(a.email, ''), a.orders,
                coalesce(to_char(a.last_sold_on, 'YYYY-MM-DD'), ''), to_char(a.agreed_on, 'YYYY-MM-DD'),
                a.version
            ) order by a.id), '[]')
        )
    ])
    from crm.audience a where a.segment = of_segment;
$$;

comment on function crm.lay_out_segment is 'A segment''s guests, and the sheet that lists them.';
