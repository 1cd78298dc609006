create function customer.refuse_record_change()
returns trigger
language plpgsql
as $$
begin
    perform platform.refuse(403, 'APPEND_ONLY.legal_record');
    return null;
end;
$$;

comment on function customer.refuse_record_change is
'Keeps what was published, and who agreed to it, as it was.';

create trigger refuse_record_change before update or delete or truncate on customer.document
for each statement execute function customer.refuse_record_change();

create trigger refuse_record_change before update on customer.consent
for each statement execute function customer.refuse_record_change();
