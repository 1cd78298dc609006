-- Temporary, because a restore's target may have no code of Vitrina's yet.

create function pg_temp.require_empty()
returns void
language plpgsql
as $$
declare
    name text;
    has_rows boolean;
begin
    for name in
        select format('%I.%I', schemaname, tablename) from pg_tables
        where schemaname !~ '^(pg_.*|information_schema|cron|migration|pgmq)$'
            -- Not a provider's.
            and pg_has_role(tableowner, 'usage')
        -- A first start fills these by itself. An edit of one shows in the audit log.
        except all select unnest(array[
            'customer.document_draft', 'iam.role', 'media.preset', 'notification.provider_state',
            'platform.backup_state',
            'platform.counter', 'platform.disk', 'platform.heartbeat', 'platform.master_key_proof',
            'platform.provider', 'platform.provider_failure', 'platform.scheduled_run', 'platform.wording',
            'storefront.content'
        ])
        order by 1
    loop
        execute format('select exists (select from %s)', name) into has_rows;
        if has_rows then
            raise sqlstate 'PT409' using message = 'NOT_EMPTY',
                detail = format('This database holds data, in %s, and a restore never overwrites any.', name)
                    || ' Restore into a new VITRINA_HOME, or an empty database.';
        end if;
    end loop;
end;
$$;

create function pg_temp.clear()
returns void
language plpgsql
as $$
declare
    schemas text := (
        select string_agg(quote_ident(nspname), ', ') from pg_namespace
        where nspname !~ '^(pg_.*|information_schema|cron|public)$' and pg_has_role(nspowner, 'usage')
    );
begin
    -- A dump's grants start from PostgreSQL's own defaults. Its last lines set Vitrina's again.
    alter default privileges grant execute on routines to public;
    if to_regclass('migration.checksum') is null then
        return;
    elsif to_regclass('migration.gate') is not null then
        lock table migration.gate;
    end if;
    perform pg_temp.require_empty();

    for attempt in 1..100 loop
        begin
            -- Shorter than deadlock_timeout, so that a running worker only delays this.
            set local lock_timeout = '500ms';
            execute format('drop schema %s cascade', schemas);
            -- An older backup brings its own.
            if current_setting('is_superuser')::boolean then
                drop extension if exists pg_cron;
            end if;
            drop domain if exists public."*/*";
            return;
        exception when lock_not_available or deadlock_detected then
            perform pg_sleep(random());
        end;
    end loop;
    raise 'The database is too busy. Stop the workers, and restore again.';
end;
$$;
