create function reporting.split_period(from_day date, before_day date, may_use_months boolean)
returns table (is_month boolean, since date, before date)
language sql immutable
as $$
    select part.*
    from (
        select (date_trunc('month', (from_day - 1)::timestamp) + interval '1 month')::date,
            date_trunc('month', before_day::timestamp)::date
    ) months (since, before),
    lateral (select may_use_months and months.since < months.before) uses (months),
    lateral (
        select false, from_day, before_day where not uses.months
        union all
        select * from (
            values (false, from_day, months.since), (true, months.since, months.before),
                (false, months.before, before_day)
        ) pieces
        where uses.months
    ) part;
$$;

comment on function reporting.split_period is
'A period as its whole months and the days around them, so that a long one reads few rows.';
