-- Roles belong to the server, so another database may have made it already.
do $$
begin
    if to_regrole('vitrina_reporter') is null then
        create role vitrina_reporter;
    end if;
end;
$$;

grant usage on schema reporting to vitrina_reporter;

create table platform.scheduled_run (
    topic text primary key,
    started_at timestamptz not null default now()
);
comment on table platform.scheduled_run is 'When pg_cron or a worker last ran each topic of the schedule.';
alter table platform.scheduled_run enable row level security;

insert into platform.scheduled_run (topic) values ('tick'), ('prune');
