create table storefront.off_sale_period (
    id bigint generated always as identity primary key,
    restaurant_id bigint not null references restaurant.restaurant (id) on delete cascade,
    variant_id bigint not null,
    cause text not null,
    began_at timestamptz not null default now(),
    ended_at timestamptz not null default 'infinity',
    check (began_at <= ended_at)
);
create index off_sale_period_restaurant_idx on storefront.off_sale_period (restaurant_id, ended_at);
alter table storefront.off_sale_period enable row level security;
comment on table storefront.off_sale_period is
'When a variant was off sale in a restaurant, its hours aside. The periods of one never overlap.';
comment on column storefront.off_sale_period.cause is
'A reason of the offer, or WITHDRAWN for what the chain chose not to sell.';

-- Without the stops that are already known, their hours would pass for hours in which nobody bought.
insert into storefront.off_sale_period (restaurant_id, variant_id, cause, began_at, ended_at)
select
    s.restaurant_id,
    s.variant_id,
    'STOPPED' as cause,
    lower(stopped) as began_at,
    upper(stopped) as ended_at
from (
    select
        p.restaurant_id,
        v.id as variant_id,
        range_agg(tstzrange(p.began_at, greatest(p.began_at, coalesce(p.ended_at, now())))) as times
    from iiko_import.stop_period as p
    inner join catalog.product_variant as v
        on p.item_id = v.iiko_dish_id and (p.size_id is null or p.size_id = v.iiko_size_id)
    where p.ended_at is null or p.ended_at > now() - interval '8 weeks'
    group by p.restaurant_id, v.id
) as s, unnest(s.times) as stopped;

create table ordering.closed_period (
    id bigint generated always as identity primary key,
    restaurant_id bigint not null references restaurant.restaurant (id) on delete cascade,
    cause text not null,
    began_at timestamptz not null default now(),
    ended_at timestamptz not null default 'infinity',
    check (began_at <= ended_at)
);
create index closed_period_restaurant_idx on ordering.closed_period (restaurant_id, ended_at);
alter table ordering.closed_period enable row level security;
comment on table ordering.closed_period is
'When a restaurant took no orders for any reason but its hours, to the minute. Its periods never overlap.';

create table reporting.loss (
    id bigint generated always as identity primary key,
    restaurant_id bigint not null references restaurant.restaurant (id) on delete cascade,
    kind text not null check (kind in ('ORDER', 'STOP', 'CLOSURE', 'INCIDENT')),
    cause text not null,
    order_id bigint,
    closed_period_id bigint,
    off_sale_period_id bigint,
    product_id bigint,
    variant_id bigint,
    dish text,
    iiko_name text,
    incident_id bigint,
    began_at timestamptz not null,
    ended_at timestamptz,
    first_day date not null,
    last_day date not null,
    seconds bigint not null default 0,
    estimated_seconds bigint not null default 0,
    amount bigint not null,
    order_total bigint,
    is_placed_again boolean not null default false,
    check (num_nonnulls(order_id, closed_period_id, off_sale_period_id) = 1)
);
create unique index loss_order_idx on reporting.loss (order_id) where order_id is not null;
create unique index loss_period_idx on reporting.loss (off_sale_period_id, closed_period_id)
nulls not distinct where order_id is null;
create index loss_restaurant_idx on reporting.loss (restaurant_id, last_day);
create index loss_day_idx on reporting.loss (last_day);
create index loss_amount_idx on reporting.loss (amount desc, id desc);
create index loss_began_idx on reporting.loss (began_at desc);
create index loss_incident_idx on reporting.loss (incident_id) where incident_id is not null;
create index loss_failed_idx on reporting.loss (last_day)
include (restaurant_id, cause, amount, order_total, is_placed_again) where kind = 'ORDER';
alter table reporting.loss enable row level security;
comment on table reporting.loss is
'A failed order, or a period without sales and what it has cost so far. It has no key to either.';
comment on column reporting.loss.iiko_name is 'What the history of stops calls the dish.';
comment on column reporting.loss.amount is 'In minor units. It is 0 for an order that was placed again.';
comment on column reporting.loss.seconds is 'Of opening hours, less those that a closure accounts for.';
comment on column reporting.loss.estimated_seconds is 'Those of its seconds that had enough history.';

create table reporting.loss_day (
    restaurant_id bigint not null references restaurant.restaurant (id) on delete cascade,
    day date not null,
    kind text not null,
    cause text not null,
    seconds bigint not null,
    estimated_seconds bigint not null,
    amount bigint not null,
    primary key (restaurant_id, day, kind, cause)
);
create index loss_day_day_idx on reporting.loss_day (day);
alter table reporting.loss_day enable row level security;
comment on table reporting.loss_day is 'The estimates, summed by the local day on which sales were lost.';

create table reporting.loss_progress (
    restaurant_id bigint primary key references restaurant.restaurant (id) on delete cascade,
    estimated_until timestamptz not null
);
alter table reporting.loss_progress enable row level security;
comment on table reporting.loss_progress is
'Each moment is estimated once, and this is how far that has got.';
