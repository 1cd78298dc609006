alter table ordering.order_line
add column discount numeric(14, 2) not null default 0 check (discount between 0 and total),
add column set_id bigint,
add column slot bigint;

comment on column ordering.order_line.discount is
'This line''s share of the order''s discount. What the lines leave of that comes off the delivery fee.';
comment on column ordering.order_line.set_id is 'The set that the guest chose this line for, as sent.';

create table iiko_import.discount_type (
    restaurant_id bigint not null references restaurant.restaurant on delete cascade,
    id uuid not null,
    name text not null,
    min_total bigint not null,
    primary key (restaurant_id, id)
);

comment on table iiko_import.discount_type is 'The discounts of a till that take any sum off a whole order.';
comment on column iiko_import.discount_type.min_total is 'In minor units. Below it, a till ignores the sum.';

create table iiko_import.discount_list (
    restaurant_id bigint primary key references restaurant.restaurant on delete cascade,
    refused_at timestamptz
);

comment on table iiko_import.discount_list is 'The restaurants about whose discounts iiko has answered.';

create table pricing.discount_choice (
    restaurant_id bigint primary key references restaurant.restaurant on delete cascade,
    discount_type_id uuid not null
);

comment on table pricing.discount_choice is 'Which of several discounts of a till carries promotions.';

alter table ordering."order" add column iiko_discount_type_id uuid;

create table pricing.promotion (
    id bigint generated always as identity primary key,
    franchisee_id bigint references franchise.franchisee,
    name text not null,
    description text,
    enabled boolean not null default false,
    combines boolean not null default false,

    kind text not null check (kind in ('PERCENT', 'AMOUNT', 'NTH_ITEM', 'GIFT', 'FREE_DELIVERY', 'SET')),
    percent numeric check (percent > 0 and percent <= 100 and percent = round(percent, 2)),
    amount bigint check (amount between 1 and 1e11),
    max_discount bigint check (max_discount between 1 and 1e11),
    nth integer check (nth between 2 and 100),
    price bigint check (price between 0 and 1e11),
    slots jsonb,
    gift_variant_ids bigint[],
    variant_ids bigint[],
    product_ids bigint[],
    category_ids bigint[],
    tag_ids bigint[],

    needs_code boolean not null default false,
    code text,
    restaurant_ids bigint[],
    cities text[],
    service text check (service in ('PICKUP', 'COURIER')),
    starts_at timestamptz,
    ends_at timestamptz,
    local_starts_at timestamp,
    local_ends_at timestamp,
    hours jsonb,
    min_total bigint check (min_total between 0 and 1e11),
    is_first_order boolean not null default false,
    birthday_days integer check (birthday_days between 0 and 30),
    uses_per_guest integer check (uses_per_guest > 0),
    max_uses integer check (max_uses > 0),
    budget bigint check (budget between 1 and 1e14),

    version integer not null default 0,
    created_at timestamptz not null default now(),
    updated_at timestamptz not null default now()
);
create index promotion_franchisee_idx on pricing.promotion (franchisee_id);

comment on table pricing.promotion is
'Money is in minor units, as in the offer. A list may name what has been deleted since.';
comment on column pricing.promotion.franchisee_id is 'Null for head office''s, which are the whole chain''s.';
comment on column pricing.promotion.slots is
'Of a set: [{name, quantity, choices: [{variant_id, surcharge}]}].';

create table pricing.rule (
    id bigint primary key,
    is_automatic boolean not null,
    is_in_menu boolean not null,
    is_personal boolean not null,
    enabled boolean not null,
    needs_code boolean not null,
    combines boolean not null,
    turn integer not null,
    variants int8multirange,
    restaurants int8multirange,
    week_minutes int4multirange,
    starts_at timestamptz,
    ends_at timestamptz,
    local_starts_at timestamp,
    local_ends_at timestamp,
    service text,
    min_total bigint,
    kind text not null,
    percent numeric,
    amount bigint,
    max_discount bigint,
    nth integer,
    price bigint,
    least_pieces integer,
    gift_variant_ids bigint[],
    name text not null,
    slots jsonb,
    is_first_order boolean not null,
    birthday_days integer,
    uses_per_guest integer,
    max_uses integer,
    budget bigint,
    shortage text
);
create index rule_automatic_idx on pricing.rule (id) where is_automatic;

comment on table pricing.rule is
'A promotion with its lists and hours worked out, so that a quote only compares. Null is no limit.';
comment on column pricing.rule.turn is 'When it is applied, among promotions that combine.';
comment on column pricing.rule.is_in_menu is 'Whether it is a set or a lowered price that menus show.';
comment on column pricing.rule.is_personal is 'Whether it depends on who the guest is.';
comment on column pricing.rule.shortage is 'USED_UP, or BUDGET_LOW if less is left than a use has cost.';

create table pricing.code_batch (
    id bigint generated always as identity primary key,
    promotion_id bigint not null references pricing.promotion on delete cascade,
    name text,
    size integer not null,
    created_at timestamptz not null default now()
);
create index code_batch_promotion_idx on pricing.code_batch (promotion_id);

create table pricing.code (
    key text collate "C" primary key,
    promotion_id bigint not null references pricing.promotion on delete cascade,
    batch_id bigint references pricing.code_batch on delete cascade,
    is_used boolean not null default false
);
create index code_promotion_idx on pricing.code (promotion_id, batch_id);
create index code_batch_idx on pricing.code (batch_id, is_used);

comment on table pricing.code is 'Every code, as pricing.code_key spells it. One of a batch serves once.';

create table pricing.wrong_guess (
    guesser text not null,
    made_at timestamptz not null default now()
);
create index wrong_guess_idx on pricing.wrong_guess (guesser, made_at);

comment on table pricing.wrong_guess is 'The unknown codes of the last minutes, by guest or else by network.';

create table pricing.tally (
    promotion_id bigint not null references pricing.promotion,
    restaurant_id bigint not null references restaurant.restaurant,
    uses integer not null,
    cost bigint not null,
    revenue bigint not null,
    primary key (promotion_id, restaurant_id)
);
create index tally_restaurant_idx on pricing.tally (restaurant_id);

comment on table pricing.tally is
'What a promotion has done in a restaurant. The lock on that restaurant''s orders guards the row.';

create table pricing.purchase (
    id bigint generated always as identity primary key,
    order_id bigint unique,
    customer_id bigint,
    phone_hash bytea,
    made_on date not null default current_date,
    promotion_ids bigint[] not null default '{}',
    restaurant_id bigint,
    costs bigint[],
    total bigint,
    code_key text collate "C"
);
create index purchase_customer_idx on pricing.purchase (customer_id);
create index purchase_phone_idx on pricing.purchase (phone_hash);
create index purchase_orphan_idx on pricing.purchase (made_on)
where customer_id is null and order_id is not null;

comment on table pricing.purchase is
'A guest''s order that has not failed, and what it used. It outlives the account, for the limits.';

insert into pricing.purchase (order_id, customer_id, made_on)
select
    o.id,
    o.customer_id,
    o.placed_at::date as made_on
from ordering."order" as o
inner join customer.customer as c on o.customer_id = c.id
where o.status not in ('FAILED', 'CANCELLED') and c.deleted_at is null;

create table storefront.deal (
    id bigint primary key,
    restaurant_ids bigint[] not null,
    during tstzrange not null,
    local_during tsrange not null,
    hours jsonb,
    variants int8multirange,
    percent numeric,
    amount bigint,
    price bigint,
    slots jsonb,
    document jsonb not null
);

comment on table storefront.deal is
'A lowered price or a set that menus show. Promotions keep it up to date.';

alter table iiko_import.discount_type enable row level security;
alter table iiko_import.discount_list enable row level security;
alter table pricing.discount_choice enable row level security;
alter table pricing.promotion enable row level security;
alter table pricing.rule enable row level security;
alter table pricing.code_batch enable row level security;
alter table pricing.code enable row level security;
alter table pricing.wrong_guess enable row level security;
alter table pricing.tally enable row level security;
alter table pricing.purchase enable row level security;
alter table storefront.deal enable row level security;
