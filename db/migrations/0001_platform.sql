alter default privileges revoke execute on routines from public;

create schema extensions;
create extension pgcrypto with schema extensions;

-- Roles belong to the server, so another database may have made them already.
do $$
begin
    if to_regrole('vitrina_anon') is null then
        create role vitrina_anon;
    end if;
    if to_regrole('vitrina_authenticator') is null then
        create role vitrina_authenticator login noinherit;
    end if;
    grant vitrina_anon to vitrina_authenticator;
end;
$$;

create schema platform;

create table platform.setting (
    key text primary key,
    value text not null
);
comment on table platform.setting is 'Settings that differ from their defaults.';

create table platform.heartbeat (
    process text primary key check (process in ('worker', 'scheduler')),
    beat_at timestamptz not null
);
comment on table platform.heartbeat is 'When any worker, and the scheduler, last showed life.';

create table platform.set_aside_message (
    id bigint generated always as identity primary key,
    queue text not null,
    message jsonb not null,
    error text not null,
    set_aside_at timestamptz not null default now()
);
comment on table platform.set_aside_message is 'Messages that kept failing, until retried.';

create table platform.counter (
    name text not null,
    labels jsonb not null,
    value numeric not null,
    primary key (name, labels)
);
comment on table platform.counter is 'Running totals for /metrics, shared by all workers.';
