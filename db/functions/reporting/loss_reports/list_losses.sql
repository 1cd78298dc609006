create type reporting.listed_loss as (
    id bigint,
    kind text,
    cause text,
    cause_name text,
    restaurant_id bigint,
    restaurant text,
    timezone text,
    product_id bigint,
    dish text,
    iiko_name text,
    began_at timestamptz,
    ended_at timestamptz,
    seconds bigint,
    unestimated_seconds bigint,
    amount bigint,
    currency text,
    order_id bigint,
    order_total bigint,
    is_placed_again boolean,
    incident_id bigint,
    incident_amount bigint
);

create function reporting.list_losses(
    asked reporting.scope, of_kind text, is_latest_first boolean, most integer
)
returns setof reporting.listed_loss
language plpgsql stable
-- Which index serves depends on the days, the restaurants and the order.
set plan_cache_mode = force_custom_plan
as $$
declare
    places bigint[] := reporting.restaurants_with_currency(asked);
    titles jsonb := restaurant.titles();
begin
    of_kind := upper(nullif(btrim(of_kind), ''));
    if of_kind not in ('ORDER', 'STOP', 'CLOSURE', 'INCIDENT') then
        perform platform.invalid('kind', 'INVALID_VALUE.loss_kind');
    end if;
    return query
    with chosen as materialized (
        select x.*, row_number() over () as position from (
            select * from reporting.loss l
            where l.restaurant_id = any(places) and l.last_day >= asked.from_day
                and l.first_day <= asked.to_day and (of_kind is null or l.kind = of_kind)
            order by case when is_latest_first then l.began_at end desc, l.amount desc, l.id desc
            limit most
        ) x
    ),
    named as materialized (
        select c.cause, reporting.name_cause(c.cause) as name from chosen c group by c.cause
    ),
    incident as materialized (
        select c.incident_id as id, (
            select sum(l.amount) from reporting.loss l
            where l.incident_id = c.incident_id and l.restaurant_id = any(places)
        )::bigint as amount
        from chosen c where c.incident_id is not null group by c.incident_id
    )
    select c.id, c.kind, c.cause, n.name, c.restaurant_id, titles ->> c.restaurant_id::text,
        coalesce(r.timezone, 'UTC'), c.product_id, c.dish, c.iiko_name, c.began_at,
        coalesce(c.ended_at, r.closed_at), c.seconds, c.seconds - c.estimated_seconds,
        case when c.kind = 'ORDER' or c.estimated_seconds > 0 then c.amount end, asked.currency,
        c.order_id, c.order_total, c.is_placed_again, c.incident_id, i.amount
    from chosen c
    join named n on n.cause = c.cause
    join restaurant.restaurant r on r.id = c.restaurant_id
    left join incident i on i.id = c.incident_id
    order by c.position;
end;
$$;

comment on function reporting.list_losses is 'The losses that touch some days, dearest or latest first.';

grant execute on function reporting.list_losses to vitrina_staff;
