create type reporting.figures as (
    orders bigint,
    revenue bigint,
    average_bill bigint,
    discounts bigint,
    fees bigint,
    refunds bigint,
    failures bigint,
    cancellations bigint,
    quantity numeric
);

create function reporting.add_up(asked reporting.scope, split text)
returns table (is_previous boolean, id bigint, day date, figures reporting.figures)
language plpgsql stable
as $$
declare
    of_subject text := case when split in ('HOUR', 'PRODUCT', 'PROMOTION') then split else 'ALL' end;
    is_by_time boolean := split in ('DAY', 'MONTH');
    of_scope text := case split when 'RESTAURANT' then split else asked.kind end;
    scope_ids bigint[] := case split when 'RESTAURANT' then asked.restaurant_ids else array[asked.id] end;
begin
    return query
    with entry as (
        select t.scope_id, t.subject_id, t.day, t.orders, t.revenue, t.bills, t.discounts, t.fees, t.refunds,
            t.failures, t.cancellations, t.quantity
        from unnest(array[asked.from_day, asked.from_day - asked.days]) start,
            reporting.split_period(start, start + asked.days, not is_by_time) p,
            unnest(scope_ids) s (id),
            -- "offset 0" keeps this a walk along the primary key, whatever the statistics say.
            lateral (
                select * from reporting.tally x
                where (x.scope_id, x.is_month, x.scope, x.subject) = (s.id, p.is_month, of_scope, of_subject)
                    and x.day >= p.since and x.day < p.before and x.currency = asked.currency
                offset 0
            ) t
        union all
        select u.restaurant_id, u.subject_id, u.day, u.orders, u.revenue, u.bills, u.discounts, u.fees,
            u.refunds, u.failures, u.cancellations, u.quantity
        from reporting.uncounted(of_subject, asked.restaurant_ids) u
        where u.day between asked.from_day - asked.days and asked.to_day and u.currency = asked.currency
    )
    select e.day < asked.from_day,
        case split when 'RESTAURANT' then e.scope_id else e.subject_id end,
        -- A day of the period before stands beside the day that it is compared with.
        case when is_by_time then date_trunc(
            split, (e.day + asked.days * (e.day < asked.from_day)::integer)::timestamp
        )::date end,
        (
            sum(e.orders), sum(e.revenue), round(sum(e.bills) / nullif(sum(e.orders), 0)), sum(e.discounts),
            sum(e.fees), sum(e.refunds), sum(e.failures), sum(e.cancellations),
            case split when 'PRODUCT' then trim_scale(sum(e.quantity)) end
        )::reporting.figures
    from entry e
    group by 1, 2, 3
    having sum(e.orders + e.failures + e.cancellations) > 0;
end;
$$;

comment on function reporting.add_up is
'The figures of a period and of the one before it, where there are any.';
