create function platform.refuse_audit_change()
returns trigger
language plpgsql
as $$
begin
    perform platform.refuse(403, 'APPEND_ONLY.audit_log');
    return null;
end;
$$;

comment on function platform.refuse_audit_change is 'Keeps the audit log append-only, for its owner too.';

create trigger refuse_audit_change before update or delete or truncate on platform.audit_log
for each statement execute function platform.refuse_audit_change();
