alter table media.file add column is_stripped boolean not null default false;
comment on column media.file.is_stripped is
'Whether a video is stored with its picture and sound alone, and so without the place where it was filmed.';

create table platform.disk (
    host text not null,
    holds text not null,
    free_bytes bigint not null,
    total_bytes bigint not null,
    measured_at timestamptz not null,
    primary key (host, holds)
);
comment on table platform.disk is
'The space on each disk that a worker can see. PostgreSQL cannot measure its own.';
alter table platform.disk enable row level security;
