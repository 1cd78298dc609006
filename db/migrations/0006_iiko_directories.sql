create schema iiko_import;

create table iiko_import.organization (
    connection_id bigint not null references franchise.iiko_connection (id) on delete cascade,
    id uuid not null,
    name text not null,
    source_data jsonb not null,
    missing_since timestamptz,
    primary key (connection_id, id)
);

create table iiko_import.terminal_group (
    connection_id bigint not null references franchise.iiko_connection (id) on delete cascade,
    id uuid not null,
    organization_id uuid not null,
    name text not null,
    utc_offset interval,
    is_asleep boolean not null,
    missing_since timestamptz,
    primary key (connection_id, organization_id, id)
);

create table iiko_import.external_menu (
    connection_id bigint not null references franchise.iiko_connection (id) on delete cascade,
    id text not null,
    name text not null,
    missing_since timestamptz,
    primary key (connection_id, id)
);
