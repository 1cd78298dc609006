alter table iiko_import.sync_state add column triggered_by text;
comment on column iiko_import.sync_state.triggered_by is
'Who last asked for it. It outlasts the job''s start, so that a repeated job is still theirs.';

alter table iiko_import.sync_run add column triggered_by text;
comment on column iiko_import.sync_run.triggered_by is
'Who asked, as the audit log names them. Null if Vitrina or iiko did.';
