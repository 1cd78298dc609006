create function iiko_import.candidate_key(key_id bigint)
returns text
language sql stable
as $$
    select platform.decrypt(coalesce(k.candidate_key, k.api_key))
    from franchise.iiko_connection k where k.id = key_id;
$$;

comment on function iiko_import.candidate_key is 'The key that a NEW_KEY job is to try.';
