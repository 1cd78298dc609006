create function iiko_import.claim_due_fetches(key_id bigint, job_name text, queued_id bigint)
returns bigint
language plpgsql
as $$
declare
    first iiko_import.planned_fetch;
    run_id bigint;
    ready_by timestamptz := clock_timestamp();
begin
    select * into first from iiko_import.planned_fetch w
    where (w.connection_id, w.job) = (key_id, job_name)
        and w.due_at is not null and w.ready_at <= ready_by
    order by w.trigger = 'SCHEDULE', w.due_at, w.id limit 1;
    if not found then
        return null;
    end if;

    insert into iiko_import.sync_run (connection_id, job, trigger, triggered_by, message_id)
    values (key_id, job_name, first.trigger, first.triggered_by, queued_id)
    returning id into run_id;

    update iiko_import.sync_state s
    set running_run_id = run_id, trigger = 'SCHEDULE',
        due_at = iiko_import.next_turn_at(j.period, batch.spread_key)
    from iiko_import.job j, (
        select w.id, w.spread_key from iiko_import.planned_fetch w
        where (w.connection_id, w.job, w.batch) = (key_id, job_name, first.batch)
            and w.due_at is not null and w.ready_at <= ready_by
        order by w.trigger = 'SCHEDULE', w.due_at, w.id limit first.batch_size
    ) batch
    where s.id = batch.id and j.job = job_name;
    return run_id;
end;
$$;

comment on function iiko_import.claim_due_fetches is
'Opens a job for the lane''s most urgent batch and schedules its next turn. Null if none is ready.';
