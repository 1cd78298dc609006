create function platform.refuse_audit_change()
returns trigger
language plpgsql
as $$
begin
    raise sqlstate 'PT403' using message = 'APPEND_ONLY', detail = 'The audit log cannot be changed.';
end;
$$;

comment on function platform.refuse_audit_change is 'Keeps the audit log append-only, for its owner too.';

create trigger refuse_audit_change before update or delete or truncate on platform.audit_log
for each statement execute function platform.refuse_audit_change();
