create function iiko_import.record_job_outcome(run iiko_import.sync_run)
returns void
language sql
as $$
    update iiko_import.sync_state s
    set running_run_id = null,
        answered_at
            = case when o.is_discarded or o.is_repeated then s.answered_at else run.started_at end,
        -- A reply is sure to know only what happened before it was asked for.
        last_success_at = case when o.code is null then run.started_at else s.last_success_at end,
        error_code = case when o.is_discarded then s.error_code else o.code end,
        error = case when o.is_discarded then s.error else o.error end,
        trigger = case
            when (o.is_discarded or o.is_repeated) and s.trigger = 'SCHEDULE' then run.trigger
            else s.trigger
        end,
        due_at = case
            when o.is_discarded or o.is_repeated then now()
            -- Asked for again while it ran.
            when s.trigger <> 'SCHEDULE' and not iiko_import.is_lasting_error(o.code) then s.due_at
            when s.trigger = 'MANUAL' or o.code is null or s.job = 'NEW_KEY' then s.due_at
            -- The lane's own pause holds it back.
            when o.code = 'RATE_LIMITED' then now()
            when iiko_import.is_lasting_error(o.code) and s.job = 'ZONES' then now() + interval '1 day'
            when iiko_import.is_lasting_error(o.code) or o.code in ('NO_EXTERNAL_MENUS', 'STILL_ASLEEP')
                then now() + platform.setting_value('refusal_pause')::interval
            else least(s.due_at, now() + interval '5 minutes')
        end
    from (
        select x.id,
            case when i.id is null then run.error_code else i.error_code end as code,
            case when i.id is null then run.error else i.error end as error,
            i.error_code in ('SUPERSEDED', 'MENU_CHANGED') is true as is_discarded,
            (
                -- Each is asked for alone next, to find out which of the batch iiko meant.
                (run.error_code = 'ORGANIZATION_DENIED' or (run.job, run.error_code) = ('TILLS', 'REJECTED'))
                    and count(*) over () > 1
                -- Whoever waits for the answer waits out one pause.
                or run.error_code = 'RATE_LIMITED' and x.error_code is distinct from 'RATE_LIMITED'
                    and run.job <> 'NEW_KEY'
            ) is true as is_repeated
        from iiko_import.sync_state x
        left join iiko_import.import_run i
            on (i.sync_run_id, i.restaurant_id) = (run.id, x.restaurant_id)
        where x.connection_id = run.connection_id and x.running_run_id = run.id
    ) o
    where s.id = o.id;
$$;

comment on function iiko_import.record_job_outcome is
'Updates the freshness of what a job fetched, and moves its next turn if it failed.';
