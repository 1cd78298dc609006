alter table ordering."order"
add column discount numeric(14, 2) not null default 0 check (discount >= 0),
add column fee numeric(14, 2) not null default 0 check (fee >= 0);

comment on column ordering."order".total is 'What the guest pays: its lines, less the discount, plus the fee.';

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
