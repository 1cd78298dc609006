create function iiko_import.apply_stop_lists(job_id bigint, listed jsonb)
returns void
language plpgsql
as $$
declare
    run iiko_import.sync_run := iiko_import.lock_job(job_id);
    readable restaurant.restaurant[];
    unreadable text;
    counts jsonb;
    changed_ids bigint[];
begin
    if run.id is null then
        return;
    end if;

    select array_agg(r) filter (where is_readable),
        string_agg(r.iiko_organization_id::text, ', ' order by r.id) filter (where not is_readable)
    into readable, unreadable
    from iiko_import.sync_state s join restaurant.restaurant r on r.id = s.restaurant_id,
        iiko_import.is_readable_stop_list(r.iiko_organization_id, listed) is_readable
    where s.connection_id = run.connection_id and s.running_run_id = run.id;

    select jsonb_strip_nulls(jsonb_build_object('updated', sum(c.written), 'removed', sum(c.removed))),
        array_agg(r.id) filter (where c.written + c.removed > 0)
    into counts, changed_ids
    from unnest(readable) r, iiko_import.replace_stop_list(r, listed) c
    where r.status <> 'CLOSED';
    perform platform.publish(
        'stop_list_changed', jsonb_build_object('restaurant_id', id), 'urgent_events'
    ) from unnest(changed_ids) id;

    if unreadable is null then
        perform iiko_import.finish_job(job_id, counts => counts);
        return;
    end if;
    -- These leave the job before it fails, so that it fails only for the others.
    update iiko_import.sync_state s
    set running_run_id = null, answered_at = run.started_at, last_success_at = run.started_at,
        error_code = null, error = null
    from unnest(readable) r where s.restaurant_id = r.id and s.running_run_id = run.id;
    perform iiko_import.finish_job(
        job_id, 'BAD_REPLY',
        platform.sentence('BAD_REPLY.no_stop_list', jsonb_build_object('restaurants', unreadable)), counts
    );
end;
$$;

comment on function iiko_import.apply_stop_lists is
'Replaces the stop lists that a job asked for, and announces those that changed. An unreadable one stays.';
