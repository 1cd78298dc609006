create function reporting.lay_out_sheet(asked reporting.scope, split text)
returns jsonb
language sql stable
as $$
    with words as materialized (
        select platform.say('SALES.before') as before, string_to_array(platform.say(
            'SALES.figures', jsonb_build_object('currency', asked.currency)
        ), ';') as figures, string_to_array(platform.say('SALES.by_' || lower(split)), ';') as sheet
    ),
    heading (position, text) as (
        select 0, w.sheet[2] from words w
        union all
        select f.position, f.text from words w, unnest(w.figures) with ordinality f (text, position)
        union all
        select 10 + f.position, f.text || w.before
        from words w, unnest(w.figures[:2]) with ordinality f (text, position)
        union all
        select 20, platform.say('SALES.quantity') where split = 'PRODUCT'
    )
    select jsonb_build_object(
        'name', (select w.sheet[1] from words w),
        'columns', array(
            select jsonb_build_object(
                'heading', h.text, 'width', greatest(length(h.text) + 5, case h.position when 0 then 32 end),
                'is_number', h.position > 0, 'is_read_only', false, 'choices', null
            )
            from heading h order by h.position
        ),
        'rows', array(
            select jsonb_build_array(
                case split
                    when 'TOTAL' then concat_ws(
                        ', ', concat(asked.from_day, ' – ', asked.to_day),
                        case asked.kind when 'RESTAURANT' then restaurant.titles() ->> asked.id::text end
                    )
                    when 'DAY' then r.day::text
                    when 'HOUR' then to_char(r.id, 'FM00":00"')
                    else r.name
                end,
                r.revenue * 0.01, r.orders, coalesce(to_jsonb(r.average_bill * 0.01), '""'),
                r.discounts * 0.01, r.fees * 0.01, r.refunds * 0.01, r.failures, r.cancellations,
                (r.previous -> 'revenue')::bigint * 0.01, r.previous -> 'orders'
            ) || to_jsonb(array_remove(array[r.quantity], null))
            from reporting.report(asked, split) r
        )
    );
$$;

comment on function reporting.lay_out_sheet is
'One report as a sheet of a workbook, with money in whole units.';

grant execute on function reporting.lay_out_sheet to vitrina_staff;
