create type reporting.scope as (
    kind text,
    id bigint,
    restaurant_ids bigint[], -- noqa: LT01
    currency text,
    from_day date,
    to_day date,
    days integer,
    today date
);

comment on type reporting.scope is
'Whose sales a report is about, as the tally names them, and of which days.';

create function reporting.read_scope(from_day date, to_day date, restaurant_id bigint, currency text)
returns reporting.scope
language plpgsql stable
as $$
declare
    asked reporting.scope;
begin
    perform platform.require('sales.read');
    asked.restaurant_ids := reporting.restaurants_in_scope();
    if restaurant_id is not null then
        if restaurant_id <> all(asked.restaurant_ids) then
            perform platform.refuse_absent(404, 'restaurant.restaurant', restaurant_id);
        end if;
        select 'RESTAURANT', restaurant_id, array[restaurant_id]
        into asked.kind, asked.id, asked.restaurant_ids;
    elsif platform.is_in_scope(null) then
        select 'CHAIN', 0::bigint into asked.kind, asked.id;
    else
        select 'FRANCHISEE', platform.context('scope')::bigint into asked.kind, asked.id;
    end if;

    select max(now() at time zone coalesce(r.timezone, 'UTC'))::date,
        mode() within group (order by r.currency)
    into asked.today, asked.currency
    from restaurant.restaurant r where r.id = any(asked.restaurant_ids) and r.status <> 'DRAFT';
    asked.currency := coalesce(upper(nullif(btrim(currency), '')), asked.currency, 'RUB');
    if asked.currency !~ '^[A-Z]{3}$' then
        perform platform.invalid('currency', 'INVALID_VALUE.sales_currency');
    end if;

    perform platform.invalid(d.field, 'INVALID_VALUE.sales_year')
    from (values ('from_day', from_day), ('to_day', to_day)) d (field, day)
    where d.day not between '2000-01-01' and '2099-12-31';
    asked.today := coalesce(asked.today, current_date);
    -- Days to come have no sales, and would be compared with days that had.
    asked.to_day := least(to_day, greatest(from_day, asked.today));
    -- Whole weeks, so that each weekday is compared with its like.
    asked.from_day := coalesce(from_day, asked.to_day - 27);
    asked.days := asked.to_day - asked.from_day + 1;
    if asked.days < 1 then
        perform platform.invalid('to_day', 'INVALID_VALUE.sales_days');
    end if;
    return asked;
end;
$$;

comment on function reporting.read_scope is
'Checks a request for a report. The default is all their restaurants, for the last 28 days.';

grant execute on function reporting.read_scope to vitrina_staff;
