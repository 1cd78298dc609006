create function reporting.summarize(asked reporting.scope)
returns jsonb
language sql stable security definer
set search_path = ''
as $$
    with known as (
        select t.currency::text collate "default", min(t.day) as first_day from reporting.tally t
        where (t.scope_id, t.is_month, t.scope, t.subject) = (asked.id, false, asked.kind, 'ALL')
            and t.orders + t.failures + t.cancellations > 0
        group by t.currency
        union all
        select r.currency, null from restaurant.restaurant r
        where r.id = any(asked.restaurant_ids) and r.status <> 'DRAFT'
    )
    select jsonb_build_object(
        'from_day', asked.from_day, 'to_day', asked.to_day,
        'previous_from_day', asked.from_day - asked.days, 'previous_to_day', asked.from_day - 1,
        'today', asked.today, 'first_day', (select min(first_day) from known),
        'currency', asked.currency, 'currencies', array(select distinct currency from known order by 1),
        'totals', to_jsonb(total) - '{id,day,name}'::text[]
    )
    from reporting.report(asked, 'TOTAL') total;
$$;

comment on function reporting.summarize is
'The totals of a period, and which other days and currencies there are.';

grant execute on function reporting.summarize to vitrina_staff;
