create function iiko_import.restore_key(key_id bigint, stored_key bytea)
returns void
language sql
as $$
    select iiko_import.lock_schedule(key_id);
    update franchise.iiko_connection k set api_key = stored_key where k.id = key_id;
$$;

comment on function iiko_import.restore_key is 'Puts a key back, after its replacement has failed.';
