create function media.claim_storage_key(claimed text)
returns text
language sql
as $$
    insert into media.stored_object (key) values (claimed)
    on conflict (key) do update set unreferenced_since = null
    returning key;
$$;

comment on function media.claim_storage_key is
'Notes a key that is about to be written, and keeps the collector off it.';
