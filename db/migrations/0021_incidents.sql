alter table iiko_import.imported_dish add column successor_id bigint;
comment on column iiko_import.imported_dish.successor_id is
'The row that it was certainly re-created as. It is kept until iiko has this one again.';
create index imported_dish_succeeded_idx on iiko_import.imported_dish (dish_id, restaurant_id)
where successor_id is not null;
-- The board still reads a dish across the chain from this index alone.
drop index iiko_import.imported_dish_chain_idx;
create index imported_dish_chain_idx on iiko_import.imported_dish (dish_id, restaurant_id)
include (id, size_id, state, is_hidden, price, required_groups_hash, successor_id);

alter table iiko_import.imported_modifier add column successor_id bigint;
comment on column iiko_import.imported_modifier.successor_id is
'The row that it was certainly re-created as. It is kept until iiko has this one again.';
create index imported_modifier_succeeded_idx on iiko_import.imported_modifier (restaurant_id)
where successor_id is not null;

create table catalog.declined_successor (
    id bigint generated always as identity primary key,
    variant_id bigint references catalog.product_variant (id) on delete cascade,
    option_id bigint references catalog.option (id) on delete cascade,
    iiko_item_id uuid not null,
    iiko_size_id uuid,
    unique nulls not distinct (variant_id, option_id, iiko_item_id, iiko_size_id),
    check (num_nonnulls(variant_id, option_id) = 1)
);
create index declined_successor_option_idx on catalog.declined_successor (option_id);
alter table catalog.declined_successor enable row level security;
comment on table catalog.declined_successor is
'The dishes and modifiers that, by a person''s word, do not stand in for a variant or option.';

create table iiko_import.till_refusal (
    restaurant_id bigint not null references restaurant.restaurant (id) on delete cascade,
    item_id uuid not null,
    imported_dish_id bigint unique,
    occurrence_id bigint unique,
    refused_at timestamptz not null default now(),
    ends_at timestamptz not null,
    check (num_nonnulls(imported_dish_id, occurrence_id) = 1)
);
create index till_refusal_restaurant_idx on iiko_import.till_refusal (restaurant_id, item_id);
alter table iiko_import.till_refusal enable row level security;
comment on table iiko_import.till_refusal is
'The dishes and occurrences that a till has refused. It is apart from them, and has no key to them, so
that an order writes here without waiting for an import.';
