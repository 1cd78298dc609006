create function iiko_import.lock_schedule(key_id bigint)
returns void
language plpgsql
as $$
begin
    perform from iiko_import.connection_state c where c.connection_id = key_id for no key update;
end;
$$;

comment on function iiko_import.lock_schedule is
'Taken first by whatever changes a connection''s lanes or schedule, and never held over I/O.';
