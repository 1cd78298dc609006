create function iiko_import.request_job(
    key_id bigint,
    job_name text,
    cause text,
    restaurant_ids bigint[] default null,
    delay interval default '0'
)
returns void
language plpgsql
as $$
begin
    perform iiko_import.lock_schedule(key_id);
    update iiko_import.sync_state s
    set due_at = least(s.due_at, clock_timestamp() + delay),
        trigger = case when s.trigger = 'MANUAL' then s.trigger else cause end,
        triggered_by = case
            when cause <> 'MANUAL' then s.triggered_by
            when s.trigger = 'MANUAL' then coalesce(iiko_import.current_asker(), s.triggered_by)
            else iiko_import.current_asker()
        end
    where (s.connection_id, s.job) = (key_id, job_name)
        and (restaurant_ids is null or s.restaurant_id = any(restaurant_ids))
        and not (
            (cause = 'WEBHOOK' or job_name = 'ZONES' and cause = 'SCHEDULE')
            and iiko_import.is_lasting_error(s.error_code) is true
        );
    perform iiko_import.schedule_lane(key_id, job_name);
end;
$$;

comment on function iiko_import.request_job is
'Asks for a fetch ahead of the schedule. Requests made before it starts share it.';
