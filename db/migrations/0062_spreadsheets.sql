do $$ begin perform pgmq.create('spreadsheets'); end; $$;

create table platform.spreadsheet (
    id bigint generated always as identity primary key,
    purpose text not null check (purpose in ('CATALOG_EXPORT', 'CATALOG_IMPORT', 'GUEST_IMPORT')),
    user_id bigint not null,
    name text not null,
    file bytea,
    cells jsonb,
    error jsonb,
    is_converted boolean not null default false,
    created_at timestamptz not null default now(),
    expires_at timestamptz not null
);
comment on table platform.spreadsheet is
'A file on its way to or from a person. The worker turns the file into cells, or the cells into a file.';
alter table platform.spreadsheet enable row level security;

create table catalog.exported_row (
    key text primary key,
    kind text not null,
    row_id bigint not null,
    fields jsonb not null,
    cells jsonb not null,
    exported_on date not null default current_date
);
comment on table catalog.exported_row is
'A row as it was exported, under the ID that it has in the file. An import tells by it what was edited.';
alter table catalog.exported_row enable row level security;
