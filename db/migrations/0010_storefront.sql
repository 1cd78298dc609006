create schema storefront;

create type storefront.content_product as (
    id bigint,
    status text,
    is_secret boolean,
    hours jsonb,
    option_list integer,
    document jsonb
);
create type storefront.content_variant as (
    id bigint,
    product_id bigint,
    position integer,
    enabled boolean,
    weight numeric,
    sources text [],
    document jsonb
);
comment on column storefront.content_variant.sources is
'Only makes a rebind count as new content. catalog.resolved_variant decides which dish it is.';
create type storefront.content_binding as (
    option_list integer,
    modifier_id uuid,
    option_id bigint,
    position integer,
    is_replaced boolean
);
create type storefront.content_option as (
    id bigint,
    document jsonb
);
create type storefront.content_group as (
    group_key text,
    position integer,
    is_hidden boolean,
    document jsonb
);
create type storefront.content_category as (
    id bigint,
    parent_id bigint,
    position integer,
    hours jsonb,
    parent_hours jsonb,
    document jsonb
);
create type storefront.content_item as (
    category_id bigint,
    position integer,
    product_id bigint,
    shown_during tstzrange,
    document jsonb
);

create table storefront.content (
    is_the_row boolean primary key default true check (is_the_row),
    categories storefront.content_category[] not null,
    items storefront.content_item[] not null,
    products storefront.content_product[] not null,
    variants storefront.content_variant[] not null,
    bindings storefront.content_binding[] not null,
    options storefront.content_option[] not null,
    groups storefront.content_group[] not null
);
comment on table storefront.content is
'The published catalog, rendered once an edit. Products with equal options share an option list.';

create type storefront.priced_dish as (
    id bigint,
    price bigint,
    lacks_a_group boolean,
    modifier_set integer,
    texts jsonb,
    document jsonb
);
create type storefront.priced_modifier as (
    modifier_set integer,
    group_key text,
    group_name text,
    group_position integer,
    group_min integer,
    group_max integer,
    group_free integer,
    modifier_id uuid,
    size_id uuid,
    position integer,
    price bigint,
    min integer,
    max integer,
    by_default integer,
    free integer,
    is_ok boolean,
    is_hidden boolean,
    is_sellable boolean
);

create table storefront.price_list (
    restaurant_id bigint primary key references restaurant.restaurant (id) on delete cascade,
    dishes storefront.priced_dish[] not null,
    modifiers storefront.priced_modifier[] not null,
    applied_run_id bigint,
    changes_at timestamptz,
    is_in_grace boolean not null
);
comment on table storefront.price_list is
'A restaurant''s prices in minor units, rendered once an import. Equal dishes share a modifier set.';
comment on column storefront.price_list.applied_run_id is 'The import that it was rendered from.';
comment on column storefront.price_list.changes_at is 'When the clock alone next changes it.';
comment on column storefront.price_list.is_in_grace is
'Whether even an unchanged import can change it, by ending a grace window.';

create table storefront.menu_snapshot (
    restaurant_id bigint primary key references restaurant.restaurant (id) on delete cascade,
    revision bigint not null,
    content_hash bytea not null,
    etag text not null,
    payload text not null,
    built_at timestamptz not null default now(),
    changes_at timestamptz
);
comment on table storefront.menu_snapshot is 'The finished JSON that GET /api/v1/menu returns.';
comment on column storefront.menu_snapshot.changes_at is 'When hours, a date or an expiry next changes it.';
