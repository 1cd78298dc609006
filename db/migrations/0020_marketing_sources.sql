create table iiko_import.marketing_source (
    restaurant_id bigint not null references restaurant.restaurant (id) on delete cascade,
    id uuid not null,
    name text not null,
    primary key (restaurant_id, id)
);
alter table iiko_import.marketing_source enable row level security;

alter table ordering.restaurant_setting add column marketing_source_id uuid;
