create schema franchise;

create table franchise.franchisee (
    id bigint generated always as identity primary key,
    name text not null unique check (btrim(name) <> ''),
    created_at timestamptz not null default now()
);

create table franchise.legal_entity (
    id bigint generated always as identity primary key,
    franchisee_id bigint not null references franchise.franchisee (id),
    name text not null,
    inn text,
    kpp text,
    ogrn text,
    created_at timestamptz not null default now()
);
create index legal_entity_franchisee_idx on franchise.legal_entity (franchisee_id);

create table franchise.iiko_connection (
    id bigint generated always as identity primary key,
    legal_entity_id bigint not null unique references franchise.legal_entity (id),
    name text not null unique,
    api_key bytea not null,
    menu_api text not null default 'v3' check (menu_api in ('v3', 'v2')),
    price_category_id uuid,
    created_at timestamptz not null default now()
);
comment on column franchise.iiko_connection.api_key is 'Encrypted under the master key.';
comment on column franchise.iiko_connection.price_category_id is
'Sent with menu requests, for keys that iiko does not serve without one.';
