create function iiko_import.set_key(entity_id bigint, iiko_key text)
returns timestamptz
language plpgsql security definer
set search_path = ''
as $$
declare
    asked_at timestamptz := clock_timestamp();
    clean_key text := franchise.clean_secret(iiko_key);
    key_id bigint := (select k.id from franchise.iiko_connection k where k.legal_entity_id = entity_id);
begin
    if key_id is null then
        return iiko_import.configure_connection(franchise.connect_entity(entity_id, clean_key));
    end if;

    -- Nobody can read a key back, so a typo must not take the place of one that works.
    perform franchise.require_active(key_id), franchise.require_unused_key(clean_key, key_id);
    perform iiko_import.lock_schedule(key_id);
    update franchise.iiko_connection k set candidate_key = platform.encrypt(clean_key)
    where k.id = key_id;
    perform iiko_import.request_job(key_id, 'NEW_KEY', 'MANUAL');
    return asked_at;
end;
$$;

comment on function iiko_import.set_key is
'Stores a legal entity''s first key. A later one is only a candidate until the NEW_KEY job has tried it.';

grant execute on function iiko_import.set_key to vitrina_staff;
