-- Where a save may also create the row, versions start at 1, and 0 stands for "there is none yet".
alter table platform.setting
add column version integer not null default 1, add column updated_at timestamptz not null default now();
alter table iam.role
add column version integer not null default 1, add column updated_at timestamptz not null default now();
alter table media.preset
add column version integer not null default 1, add column updated_at timestamptz not null default now();
alter table catalog.product_visibility
add column version integer not null default 1, add column updated_at timestamptz not null default now();

alter table franchise.franchisee
add column version integer not null default 0, add column updated_at timestamptz not null default now();
alter table iam.admin_user
add column version integer not null default 0, add column updated_at timestamptz not null default now();
alter table media.file
add column version integer not null default 0, add column updated_at timestamptz not null default now();
alter table notification.chat
add column version integer not null default 0, add column updated_at timestamptz not null default now();
alter table ordering.restaurant_setting
add column version integer not null default 0, add column updated_at timestamptz not null default now();

create table platform.keyed_call (
    user_id bigint not null,
    idempotency_key text not null,
    request_digest bytea not null,
    reply jsonb,
    called_at timestamptz not null default now(),
    primary key (user_id, idempotency_key)
);
comment on table platform.keyed_call is 'Creations made under an Idempotency-Key, and what each answered.';
alter table platform.keyed_call enable row level security;

alter table catalog.grid_item
add column local_starts_at timestamp,
add column local_ends_at timestamp,
add constraint grid_item_local_dates_check check (local_starts_at < local_ends_at);
comment on column catalog.grid_item.local_starts_at is
'By each restaurant''s own clock, whereas starts_at is one moment everywhere.';
comment on column catalog.grid_item.local_ends_at is
'By each restaurant''s own clock, whereas ends_at is one moment everywhere.';
