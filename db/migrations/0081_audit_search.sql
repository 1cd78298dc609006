create index audit_log_actor_idx on platform.audit_log (actor, id desc);

comment on table iiko_import.staged_row is 'A menu reply of either format, reshaped but not judged.';
