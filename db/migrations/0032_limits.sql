alter table platform.refresh_token add column issued_at timestamptz not null default now();

create table customer.former_account (
    customer_id bigint primary key references customer.customer (id),
    phone_hash bytea not null,
    deleted_at timestamptz not null default now()
);
create index former_account_phone_idx on customer.former_account (phone_hash);
comment on table customer.former_account is
'Accounts deleted in the last 24 hours, which still count towards their phone''s limits.';

alter table ordering."order" add column awaits_erasure boolean not null default false;
create index order_erasure_idx on ordering."order" (id) where awaits_erasure;
comment on column ordering."order".awaits_erasure is
'Its guest has deleted their account, and a kitchen or a limit still needs to know whose it is.';

create table ordering.closure (
    restaurant_id bigint primary key references restaurant.restaurant (id) on delete cascade,
    reason text not null,
    since timestamptz not null default now(),
    seen_at timestamptz not null default now(),
    is_over boolean not null default false
);
comment on table ordering.closure is 'The last time that each restaurant stopped taking orders unasked.';

update notification.chat set topics = topics || '{CLOSURES}'
where 'FAILED_ORDERS' = any(topics);

create table storefront.revision_floor (
    is_the_row boolean primary key default true check (is_the_row),
    revision bigint not null
);
comment on table storefront.revision_floor is
'Above every revision that was served before the last restore. No row if there has been none.';

create extension pg_trgm with schema extensions;
-- Without a pending list, no order has to wait while one is merged.
create index contact_name_idx on ordering.contact
using gin (translate(lower(name), 'ё', 'е') extensions.gin_trgm_ops) with (fastupdate = off);
create index contact_phone_idx on ordering.contact
using gin (phone extensions.gin_trgm_ops) with (fastupdate = off);
create index order_kitchen_number_idx on ordering."order" (kitchen_number);
create index order_status_idx on ordering."order" (status, id);
create index order_troubled_idx on ordering."order" (placed_at)
where status = 'FAILED' or has_cancel_failed or kitchen_total <> total;

alter table customer.former_account enable row level security;
alter table ordering.closure enable row level security;
alter table storefront.revision_floor enable row level security;
