create function platform.check_master_key()
returns void
language sql
as $$
    select pg_advisory_xact_lock_shared(hashtextextended('master key', 0));

    insert into platform.master_key_proof (proof)
    select platform.seal('vitrina', platform.master_key())
    where not exists (select from platform.master_key_proof)
    on conflict do nothing;

    select platform.decrypt(p.proof) from platform.master_key_proof p;
$$;

comment on function platform.check_master_key is
'Fails unless this session has the database''s master key. The first key to ask becomes that key.';
