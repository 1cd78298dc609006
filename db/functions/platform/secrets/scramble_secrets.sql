create function platform.scramble_secrets()
returns void
language plpgsql
as $$
declare
    stored record;
begin
    perform set_config('vitrina.actor', 'system', true);
    delete from platform.master_key_proof;
    for stored in select * from platform.secret_column loop
        execute format(
            'update %1$s set %2$I = platform.encrypt(gen_random_uuid()::text) where %2$I is not null',
            stored.target, stored.attname
        );
    end loop;
    perform platform.check_master_key();
    perform platform.broadcast('secrets_lost');
end;
$$;

comment on function platform.scramble_secrets is
'For a lost master key: replaces each secret with a random one, under the key that this session brought.';
