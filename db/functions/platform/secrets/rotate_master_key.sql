create function platform.rotate_master_key(new_key text)
returns bigint
language plpgsql
as $$
declare
    stored record;
    rewritten bigint;
    total bigint := 0;
begin
    if length(new_key) >= 32 is not true then
        perform platform.invalid('new_key', 'WEAK_KEY.master_key');
    end if;
    perform pg_advisory_xact_lock(hashtextextended('master key', 0));
    perform platform.check_master_key();
    perform platform.record_action('ROTATE', 'platform.master_key', '', '{}');
    perform set_config('vitrina.actor', 'system', true);

    for stored in select * from platform.secret_column loop
        execute format(
            'update %1$s set %2$I = platform.seal(platform.decrypt(%2$I), $1) where %2$I is not null',
            stored.target, stored.attname
        ) using new_key;
        get diagnostics rewritten = row_count;
        total := total + rewritten;
    end loop;
    return total - 1;
end;
$$;

comment on function platform.rotate_master_key is
'Encrypts every secret under a new key, all or none, and counts them.';
