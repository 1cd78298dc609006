alter table ordering."order"
add column discount numeric(14, 2) not null default 0 check (discount >= 0),
add column fee numeric(14, 2) not null default 0 check (fee >= 0);

comment on column ordering."order".total is
'What the guest pays: its lines, less the discount, plus the fee.';

create table ordering.order_adjustment (
    order_id bigint not null references ordering."order",
    position integer not null,
    kind text not null,
    name text not null,
    line_position integer,
    amount numeric(14, 2) not null,
    promotion_id bigint,
    iiko_product_id uuid,
    primary key (order_id, position)
);

comment on table ordering.order_adjustment is
'A snapshot of what was added to the price of an order or of one line. A discount is negative.';

alter table ordering.order_adjustment enable row level security;

alter table iiko_import.order_terms add column zones jsonb not null default '[]';
comment on column iiko_import.order_terms.zones is 'The delivery zones that its own restrictions may name.';

create table iiko_import.delivery_zone (
    restaurant_id bigint not null references restaurant.restaurant on delete cascade,
    position integer not null,
    name text not null,
    area polygon not null,
    primary key (restaurant_id, position)
);

create index delivery_zone_area_idx on iiko_import.delivery_zone using gist (box(area));

comment on table iiko_import.delivery_zone is 'A drawn zone. A point is (longitude, latitude).';

create table iiko_import.delivery_rule (
    restaurant_id bigint not null references restaurant.restaurant on delete cascade,
    position integer not null,
    terminal_group_id uuid,
    zone text,
    is_drawn boolean not null,
    days integer[] not null,
    from_minute integer not null,
    to_minute integer not null,
    week_minutes int4multirange not null,
    possible_minutes int4multirange not null,
    min_total numeric(14, 2) not null,
    minutes integer,
    fee_product_id uuid,
    primary key (restaurant_id, position)
);

comment on table iiko_import.delivery_rule is
'One of iiko''s restrictions, with its shared values filled in.';
comment on column iiko_import.delivery_rule.is_drawn is 'Whether polygons alone say where its zone is.';
comment on column iiko_import.delivery_rule.week_minutes is 'When it applies, from Monday''s midnight.';
comment on column iiko_import.delivery_rule.possible_minutes is
'When it may apply, whichever days iiko''s undocumented weekMap stands for.';

-- Polygons were not kept until now.
update iiko_import.sync_state set due_at = now()
where job = 'ORDER_TERMS' and due_at > now();

create table pricing.fee_price (
    id bigint generated always as identity primary key,
    restaurant_id bigint not null references restaurant.restaurant on delete cascade,
    product_id uuid not null,
    price numeric(12, 2) not null check (price >= 0),
    unique (restaurant_id, product_id)
);

comment on table pricing.fee_price is 'What staff charge for a delivery that iiko''s menu does not price.';

create table pricing.address_check (
    id bigint generated always as identity primary key,
    restaurant_id bigint not null references restaurant.restaurant on delete cascade,
    address_key bytea not null,
    subtotal numeric not null,
    due_at timestamptz,
    asker text,
    is_anonymous boolean not null default false,
    asked_at timestamptz not null default now(),
    question jsonb,
    is_over boolean not null default false,
    rest_until timestamptz,
    answered_at timestamptz,
    refusal text,
    words text,
    min_total numeric,
    zones text[],
    fee_product_id uuid,
    minutes integer,
    location jsonb
);

create index address_check_key_idx on pricing.address_check (restaurant_id, address_key);
create index address_check_asked_idx on pricing.address_check (asked_at);

comment on table pricing.address_check is 'A question to iiko about an address, kept for half an hour.';
comment on column pricing.address_check.subtotal is 'In minor units, as is min_total.';
comment on column pricing.address_check.question is 'The request, until a worker takes it.';
comment on column pricing.address_check.rest_until is 'Until then iiko does not want another question.';

do $$ begin perform pgmq.create('address_checks'); end; $$;

alter table iiko_import.delivery_zone enable row level security;
alter table iiko_import.delivery_rule enable row level security;
alter table pricing.fee_price enable row level security;
alter table pricing.address_check enable row level security;

alter table ordering.dispatch add column address_key bytea;
comment on column ordering.dispatch.address_key is 'Stands for the address as its guest typed it.';

alter table ordering.restaurant_setting
drop column allows_delivery_fee,
add column till_adds_fee boolean not null default false;
comment on column ordering.restaurant_setting.till_adds_fee is
'Whether the till adds the delivery fee by itself, so that an order must not list it.';

alter table ordering."order" rename column allows_delivery_fee to has_unquoted_fee;
comment on column ordering."order".has_unquoted_fee is
'It is from before fees were quoted, and its guest was told that iiko may add one to the total.';

update ordering."order" set failure_code = 'TOTAL_CHANGED'
where failure_code = 'DELIVERY_FEE';
update ordering.closure set reason = 'NO_FEE_PRICE'
where reason = 'FEE_NOT_ALLOWED';
update notification.notice set type = 'CLOSED_NO_FEE_PRICE'
where type = 'CLOSED_FEE_NOT_ALLOWED';
