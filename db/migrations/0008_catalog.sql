create schema catalog;

create type catalog.product_status as enum ('DRAFT', 'PUBLISHED', 'ARCHIVED');
create type catalog.option_kind as enum ('INGREDIENT', 'SAUCE', 'TOPPING', 'OTHER');

create table catalog.grid (
    id bigint generated always as identity primary key,
    name text not null
);

create table catalog.category (
    id bigint generated always as identity primary key,
    parent_id bigint references catalog.category (id) on delete set null,
    grid_id bigint not null references catalog.grid (id),
    name text not null,
    slug text not null unique,
    position integer not null default 0,
    enabled boolean not null default true
);
create index category_parent_idx on catalog.category (parent_id);
create index category_grid_idx on catalog.category (grid_id);

create table catalog.product (
    id bigint generated always as identity primary key,
    name text not null,
    slug text not null unique,
    description text,
    status catalog.product_status not null default 'DRAFT',
    published_at timestamptz,
    version integer not null default 0,
    created_at timestamptz not null default now(),
    updated_at timestamptz not null default now()
);
comment on column catalog.product.description is 'When null, the storefront shows iiko''s.';

create table catalog.grid_item (
    id bigint generated always as identity primary key,
    grid_id bigint not null references catalog.grid (id) on delete cascade,
    type text not null check (type in ('product')),
    position integer not null default 0
);
create index grid_item_grid_idx on catalog.grid_item (grid_id, position);

create table catalog.grid_product_item (
    grid_item_id bigint primary key references catalog.grid_item (id) on delete cascade,
    product_id bigint not null references catalog.product (id) on delete cascade
);
create index grid_product_item_product_idx on catalog.grid_product_item (product_id);

create table catalog.product_variant (
    id bigint generated always as identity primary key,
    product_id bigint not null references catalog.product (id) on delete cascade,
    name text not null,
    code text,
    position integer not null default 0,
    is_default boolean not null default false,
    enabled boolean not null default true,
    iiko_dish_id uuid not null,
    iiko_size_id uuid,
    created_at timestamptz not null default now(),
    updated_at timestamptz not null default now()
);
create unique index product_variant_source_uniq on catalog.product_variant (
    product_id, iiko_dish_id, coalesce(iiko_size_id, '00000000-0000-0000-0000-000000000000'::uuid)
);
create index product_variant_source_idx on catalog.product_variant (iiko_dish_id, iiko_size_id);
create unique index product_variant_default_uniq on catalog.product_variant (product_id)
where is_default;

create table catalog.option (
    id bigint generated always as identity primary key,
    kind catalog.option_kind not null,
    name text not null,
    description text,
    image_id bigint,
    enabled boolean not null default true,
    created_at timestamptz not null default now(),
    updated_at timestamptz not null default now()
);

create table catalog.option_iiko_binding (
    option_id bigint not null references catalog.option (id) on delete cascade,
    modifier_id uuid not null unique,
    primary key (option_id, modifier_id)
);

create table catalog.product_option (
    product_id bigint not null references catalog.product (id) on delete cascade,
    option_id bigint not null references catalog.option (id) on delete cascade,
    position integer not null default 0,
    enabled boolean not null default true,
    primary key (product_id, option_id)
);
create index product_option_option_idx on catalog.product_option (option_id);

create table catalog.product_image (
    id bigint generated always as identity primary key,
    product_id bigint not null references catalog.product (id) on delete cascade,
    variant_id bigint references catalog.product_variant (id) on delete cascade,
    media_id bigint not null,
    position integer not null default 0,
    alt text
);
create index product_image_product_idx on catalog.product_image (product_id);
create index product_image_variant_idx on catalog.product_image (variant_id);

create table catalog.tag (
    id bigint generated always as identity primary key,
    name text not null,
    slug text not null unique
);

create table catalog.product_tag (
    product_id bigint not null references catalog.product (id) on delete cascade,
    tag_id bigint not null references catalog.tag (id) on delete cascade,
    primary key (product_id, tag_id)
);
create index product_tag_tag_idx on catalog.product_tag (tag_id);

create table catalog.drafted_item (
    role text not null check (role in ('DISH', 'MODIFIER')),
    iiko_id uuid not null,
    iiko_size_id uuid,
    unique nulls not distinct (role, iiko_id, iiko_size_id)
);
comment on table catalog.drafted_item is
'What bootstrap has drafted once, so that it never brings back what a person removed.';

create table catalog.drafted_category (
    source_key text primary key,
    category_id bigint not null references catalog.category (id) on delete cascade
);
create index drafted_category_category_idx on catalog.drafted_category (category_id);
comment on table catalog.drafted_category is
'Where new dishes of an iiko category go, whatever either has been renamed to.';

create table catalog.drafted_product (
    product_id bigint primary key references catalog.product (id) on delete cascade,
    attached_options bigint[] not null default '{}'
);
comment on table catalog.drafted_product is
'Products that bootstrap made, with the options that it has attached to each once.';
