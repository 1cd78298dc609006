create table ordering.till_check (
    id bigint generated always as identity primary key,
    restaurant_id bigint not null references restaurant.restaurant (id),
    phone text,
    started_at timestamptz not null default now(),
    sent_at timestamptz,
    error jsonb
);
create index till_check_restaurant_idx on ordering.till_check (restaurant_id, id);
comment on table ordering.till_check is 'A run of test orders that shows whether a till does what we assume.';
comment on column ordering.till_check.phone is 'For its orders, and kept only until they are made.';
comment on column ordering.till_check.error is 'Why it sent nothing.';

alter table ordering."order" add column till_check_id bigint references ordering.till_check (id);
create index order_till_check_idx on ordering."order" (till_check_id);
comment on column ordering."order".till_check_id is 'Set on a test order, which has no guest.';

create table ordering.till_trial (
    till_check_id bigint not null references ordering.till_check (id),
    kind text not null,
    order_id bigint unique references ordering."order" (id),
    removed_modifier_id uuid,
    next_call text check (next_call in ('REPEAT', 'REPEAT_STATUS', 'INSPECT')),
    due_at timestamptz not null default now(),
    waits integer not null default 0,
    command_id uuid,
    till_total numeric,
    finding text,
    primary key (till_check_id, kind)
);
comment on table ordering.till_trial is 'One assumption in a check. It has no order if no dish could try it.';
comment on column ordering.till_trial.next_call is 'What is left to ask before its order is cancelled.';

alter table ordering.till_check enable row level security;
alter table ordering.till_trial enable row level security;
