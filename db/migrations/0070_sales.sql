create schema reporting authorization vitrina_owner;
comment on schema reporting is
'Sales. Its views with plural names hold no personal data, and are for BI tools.';

create table reporting.changed_order (
    id bigint generated always as identity primary key,
    order_id bigint not null,
    is_backlog boolean not null default false
);
create index changed_order_fresh_idx on reporting.changed_order (id) where not is_backlog;
comment on table reporting.changed_order is
'Orders that the tally may be behind on. Writers only add rows, so none waits for another.';
comment on column reporting.changed_order.is_backlog is
'Only its restaurant has changed. Reports do not look at it until it is counted again.';

create table reporting.counted_order (
    order_id bigint primary key,
    restaurant_id bigint not null,
    franchisee_id bigint not null,
    day date not null,
    hour integer not null,
    revenue bigint not null,
    discount bigint not null,
    fee bigint not null,
    refunds bigint not null,
    outcome text not null,
    currency text not null,
    line_refunds bigint[]
);
comment on table reporting.counted_order is
'Each order as the tally has it, so that it can be taken out again.';

create table reporting.counted_restaurant (
    restaurant_id bigint primary key,
    franchisee_id bigint not null,
    timezone text not null
);
comment on table reporting.counted_restaurant is
'The owner and the clock that a restaurant is counted under.';

create table reporting.tally (
    scope_id bigint not null,
    subject_id bigint not null,
    revenue bigint not null,
    bills bigint not null,
    discounts bigint not null,
    fees bigint not null,
    refunds bigint not null,
    day date not null,
    orders integer not null,
    failures integer not null,
    cancellations integer not null,
    is_month boolean not null,
    scope text collate "C" not null,
    subject text collate "C" not null,
    currency text collate "C" not null,
    quantity numeric not null,
    primary key (scope_id, is_month, scope, subject, day, subject_id, currency)
) partition by list (subject);
-- The totals are few and are read for every restaurant at once, so they lie together.
create table reporting.tally_of_all partition of reporting.tally for values in ('ALL');
create table reporting.tally_of_parts partition of reporting.tally default;
create index tally_daily_idx on reporting.tally_of_all (day desc, scope_id)
where scope = 'RESTAURANT' and not is_month;
comment on table reporting.tally is 'Sales added up by day and by month. Money is in minor units.';
comment on column reporting.tally.scope is 'RESTAURANT, FRANCHISEE, or CHAIN, whose id is 0.';
comment on column reporting.tally.subject is 'HOUR, PRODUCT, PROMOTION, or ALL, whose id is 0.';
comment on column reporting.tally.day is 'A local day, or the first of its month.';
comment on column reporting.tally.bills is
'The revenue of whole orders, of which a product has only its part.';

alter table reporting.changed_order enable row level security;
alter table reporting.counted_order enable row level security;
alter table reporting.counted_restaurant enable row level security;
alter table reporting.tally enable row level security;
alter table reporting.tally_of_all enable row level security;
alter table reporting.tally_of_parts enable row level security;

alter table platform.spreadsheet
drop constraint spreadsheet_purpose_check,
add constraint spreadsheet_purpose_check check (purpose ~ '^[A-Z_]+_(EXPORT|IMPORT)$');

insert into reporting.changed_order (order_id)
select id from ordering."order"
order by id;
