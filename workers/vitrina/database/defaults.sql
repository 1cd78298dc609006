-- What Vitrina needs of every session, kept on its database so that it holds on any server.
-- A dump carries none of it, so each `vitrina migrate` sets it, whether or not a file changed.
do $$
declare
    wanted record;
begin
    for wanted in
        select w.name, w.value, s.setting
        from (values
            -- Compiling a statement takes far longer than running it: seconds, for a quote.
            ('jit', 'off', true),
            -- Times are rendered in documents, and compared as text.
            ('TimeZone', 'UTC', true),
            ('DateStyle', 'ISO, MDY', true),
            ('IntervalStyle', 'postgres', true),
            -- A writer takes its lock, and must then see what the last holder wrote.
            ('default_transaction_isolation', 'read committed', true),
            -- Parameters carry iiko keys, and an error's context quotes JSON with any password in it.
            ('log_parameter_max_length', '0', true),
            ('log_parameter_max_length_on_error', '0', true),
            ('log_error_verbosity', 'terse', true),
            ('work_mem', '16MB', false),
            ('default_toast_compression', 'lz4', false),
            -- A host that vanishes closes nothing, and its sessions would keep their locks for two hours.
            ('tcp_keepalives_idle', '10', false),
            ('tcp_keepalives_interval', '5', false),
            ('tcp_user_timeout', '45s', false)
        ) w (name, value, is_required)
        join pg_settings s on s.name = w.name
        -- The rest is tuning, and yields to a DBA's own.
        where (w.is_required or s.source = 'default') and not exists (
            select from pg_db_role_setting r join pg_database d on d.oid = r.setdatabase
            where d.datname = current_database() and r.setrole = 0
                and w.name || '=' || w.value = any(r.setconfig)
        )
    loop
        begin
            execute format('alter database %I set %I = %L', current_database(), wanted.name, wanted.value);
            perform set_config(wanted.name, wanted.value, false);
        exception when insufficient_privilege or invalid_parameter_value then
            if wanted.setting <> wanted.value then
                raise warning 'Could not set % to % (%). Set it in the server''s own settings, if you can.',
                    wanted.name, wanted.value, sqlerrm;
            end if;
        end;
    end loop;
end;
$$;
