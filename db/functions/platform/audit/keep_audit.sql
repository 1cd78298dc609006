create function platform.keep_audit()
returns trigger
language plpgsql
as $$
begin
    raise sqlstate 'PT403' using message = 'APPEND_ONLY', detail = 'The audit log cannot be changed.';
end;
$$;

comment on function platform.keep_audit is 'Keeps the audit log append-only, for its owner too.';

create trigger keep_audit before update or delete or truncate on platform.audit_log
for each statement execute function platform.keep_audit();
