create table catalog.restaurant_group (
    id bigint generated always as identity primary key,
    name text not null,
    restaurant_ids bigint[] not null default '{}',
    version integer not null default 0,
    updated_at timestamptz not null default now()
);
create unique index restaurant_group_name_uniq on catalog.restaurant_group (lower(name));
comment on table catalog.restaurant_group is 'Restaurants that a product can be limited to, or hidden in.';
alter table catalog.restaurant_group enable row level security;

alter table catalog.product
add column on_sale_from date,
add column on_sale_until date,
add column only_in_cities text[] not null default '{}',
add column only_in_group_ids bigint[] not null default '{}',
add column hidden_in_cities text[] not null default '{}',
add column hidden_in_group_ids bigint[] not null default '{}',
add constraint product_sale_days_check check (on_sale_from <= on_sale_until);
comment on column catalog.product.on_sale_from is 'The first day, by each restaurant''s own clock.';
comment on column catalog.product.on_sale_until is 'The last day, which is included.';
comment on column catalog.product.only_in_cities is
'It is sold in these cities and in the groups of only_in_group_ids. With neither, it is sold everywhere.';
comment on column catalog.product.hidden_in_cities is 'Being hidden in a place outranks being limited to it.';

create type storefront.places as (cities text [], restaurants int8multirange);
comment on type storefront.places is
'Cities, as catalog.fold_text spells them, and the restaurants of groups.';

-- It is rendered again, with the new attributes, when it is next needed.
delete from storefront.content;
alter type storefront.content_product
add attribute sale_days daterange,
add attribute only_in storefront.places,
add attribute hidden_in storefront.places;

create schema launch authorization vitrina_owner;

create table launch.launch (
    id bigint generated always as identity primary key,
    name text not null,
    status text not null default 'DRAFT' check (status in ('DRAFT', 'SCHEDULED', 'LIVE', 'ENDED')),
    starts_at timestamptz,
    ends_at timestamptz,
    scheduled_by text,
    failure text check (failure in ('CONFLICT', 'REFUSED', 'MISSED')),
    start_request_id text,
    end_request_id text,
    version integer not null default 0,
    created_at timestamptz not null default now(),
    updated_at timestamptz not null default now(),
    constraint launch_times_check check (starts_at < ends_at or status = 'ENDED'),
    constraint launch_start_check check (status = 'DRAFT' or starts_at is not null)
);
comment on column launch.launch.scheduled_by is 'In whose name it starts and ends by the clock.';
comment on column launch.launch.failure is
'Why its time came and nothing changed. A start that fails leaves a draft, and an end leaves it live.';
comment on column launch.launch.start_request_id is 'What its start is called in the history, and undone by.';

create table launch.change (
    launch_id bigint not null references launch.launch on delete cascade,
    entity_type text not null,
    entity_id text not null,
    before jsonb,
    after jsonb,
    primary key (launch_id, entity_type, entity_id)
);
comment on table launch.change is
'What a launch has still to do: its edits, and once it is live, their reversal.';

create table launch.picture (
    launch_id bigint not null references launch.launch on delete cascade,
    file_id bigint not null references media.file,
    primary key (launch_id, file_id)
);
create index picture_file_idx on launch.picture (file_id);
comment on table launch.picture is 'Keeps in the library the files that those changes will need.';

create table launch.version_lead (
    launch_id bigint not null references launch.launch on delete cascade,
    entity_type text not null,
    id bigint not null,
    lead integer not null,
    primary key (launch_id, entity_type, id)
);
comment on table launch.version_lead is
'How far a record''s version inside a launch is ahead of its live one, so that stale forms are '
'refused there too.';

create table launch.warning (
    launch_id bigint primary key references launch.launch on delete cascade,
    problem text not null check (problem in ('CONFLICT', 'REFUSED')),
    is_repeated boolean not null default false
);
comment on table launch.warning is 'The launches whose next start or end failed in the last rehearsal.';

create table launch.link (
    id bigint generated always as identity primary key,
    launch_id bigint not null references launch.launch on delete cascade,
    token_hash bytea not null unique,
    expires_at timestamptz not null,
    created_by text not null,
    created_at timestamptz not null default now()
);
create index link_launch_idx on launch.link (launch_id);
comment on table launch.link is 'Lets whoever has its token preview a launch.';

create table storefront.plan (
    id bigint generated always as identity primary key,
    launch_id bigint not null,
    starts_at timestamptz not null,
    content storefront.content not null,
    new_variants jsonb not null,
    deals jsonb,
    rules jsonb
);
create index plan_launch_idx on storefront.plan (launch_id, starts_at);
comment on table storefront.plan is
'The catalog as it is planned to be from some time on, rendered beforehand so that a preview only reads.';

alter table launch.launch enable row level security;
alter table launch.change enable row level security;
alter table launch.picture enable row level security;
alter table launch.version_lead enable row level security;
alter table launch.warning enable row level security;
alter table launch.link enable row level security;
alter table storefront.plan enable row level security;
