create table platform.backup_state (
    is_only_row boolean primary key default true check (is_only_row),
    place text,
    planned_at timestamptz not null default now(),
    is_requested boolean not null default false,
    started_at timestamptz,
    taken_at timestamptz,
    name text,
    bytes bigint,
    failed_at timestamptz,
    error text
);
comment on table platform.backup_state is 'How the nightly backups are going. No row until they are set up.';
comment on column platform.backup_state.place is
'A folder or an S3 address. Null while backups are turned off.';
comment on column platform.backup_state.taken_at is 'The moment that the last stored backup holds.';
comment on column platform.backup_state.error is
'Why the last attempt failed. The next whole backup clears it.';
alter table platform.backup_state enable row level security;
