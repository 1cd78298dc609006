create table platform.wording (
    reason text primary key check (reason ~ '^[A-Z_]+\.[a-z0-9_]+$'),
    en text not null,
    ru text not null,
    advice text
);

alter table platform.wording enable row level security;

comment on table platform.wording is
'Every sentence that the server says. Migrating fills it from wording.toml.';
comment on column platform.wording.advice is 'What the command line adds, in English.';

-- A stored failure is a reason and its parameters. One that was stored in words stays a JSON string.
alter table media.file alter error type jsonb using to_jsonb(error);
alter table notification.message alter error type jsonb using to_jsonb(error);
alter table platform.provider_failure alter error type jsonb using to_jsonb(error);
alter table iiko_import.webhook alter error type jsonb using to_jsonb(error);
alter table iiko_import.connection_state alter refusal type jsonb using to_jsonb(refusal);

-- These began with their code, which has a column of its own.
alter table iiko_import.import_run alter error type jsonb using to_jsonb(regexp_replace(error, '^\w+: ', ''));
alter table iiko_import.sync_run alter error type jsonb using to_jsonb(regexp_replace(error, '^\w+: ', ''));
alter table iiko_import.sync_state alter error type jsonb using to_jsonb(regexp_replace(error, '^\w+: ', ''));
