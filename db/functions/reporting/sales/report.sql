create type reporting.report_row as (
    id bigint,
    day date,
    name text,
    orders bigint,
    revenue bigint,
    average_bill bigint,
    discounts bigint,
    fees bigint,
    refunds bigint,
    failures bigint,
    cancellations bigint,
    quantity numeric,
    previous jsonb
);

create function reporting.report(asked reporting.scope, split text)
returns setof reporting.report_row
language plpgsql stable security definer
set search_path = ''
as $$
declare
    nothing reporting.figures := (0, 0, null, 0, 0, 0, 0, 0, case split when 'PRODUCT' then 0 end);
    is_by_time boolean := split in ('DAY', 'MONTH');
begin
    if split in ('TOTAL', 'DAY', 'MONTH', 'HOUR', 'RESTAURANT', 'PRODUCT', 'PROMOTION') is not true then
        perform platform.invalid('split', 'INVALID_VALUE.sales_split');
    end if;
    return query
    with sums as (
        select * from reporting.add_up(asked, split)
        union all
        -- A plot has its quiet days and hours too.
        select null, 0, d::date, null from generate_series(
            date_trunc(case split when 'MONTH' then split else 'DAY' end, asked.from_day::timestamp),
            asked.to_day, case split when 'MONTH' then interval '1 month' else '1 day' end
        ) d
        where is_by_time
        union all
        select null, n, null, null
        from generate_series(0, case split when 'HOUR' then 23 when 'TOTAL' then 0 end) n
    ),
    paired as (
        select s.id, s.day,
            coalesce((array_agg(s.figures) filter (where not s.is_previous))[1], nothing) as present,
            coalesce((array_agg(s.figures) filter (where s.is_previous))[1], nothing) as previous
        from sums s group by s.id, s.day
    )
    select case when not is_by_time and split <> 'TOTAL' then p.id end, p.day,
        case split
            when 'RESTAURANT' then (select restaurant.titles()) ->> p.id::text
            when 'PROMOTION' then (select x.name from pricing.promotion x where x.id = p.id)
            when 'PRODUCT' then coalesce(
                (select x.name from catalog.product x where x.id = p.id),
                platform.say('SALES.deleted_product', jsonb_build_object('id', p.id))
            )
        end,
        (p.present).*, to_jsonb(p.previous)
    from paired p
    order by p.day, case when split <> 'HOUR' then (p.present).revenue end desc, p.id;
end;
$$;

comment on function reporting.report is
'Sales beside those of the period before. Days and hours are in order, and the rest by revenue.';

grant execute on function reporting.report to vitrina_staff;
