create function iiko_import.apply_stop_lists(job_id bigint, listed jsonb)
returns void
language plpgsql
as $$
declare
    run iiko_import.sync_run := iiko_import.lock_job(job_id);
    counts jsonb;
    changed_ids bigint[];
begin
    if run.id is null then
        return;
    end if;

    with target as materialized (
        select r from iiko_import.sync_state s join restaurant.restaurant r on r.id = s.restaurant_id
        where s.connection_id = run.connection_id and s.running_run_id = run.id
    )
    select jsonb_build_object('updated', sum(c.written), 'removed', sum(c.removed)),
        array_agg((t.r).id) filter (where c.written + c.removed > 0)
    into counts, changed_ids
    from target t, iiko_import.replace_stop_list(t.r, listed) c;

    perform platform.publish(
        'stop_list_changed', jsonb_build_object('restaurant_id', id), 'urgent_events'
    ) from unnest(changed_ids) id;
    perform iiko_import.finish_job(job_id, counts => jsonb_strip_nulls(counts));
end;
$$;

comment on function iiko_import.apply_stop_lists is
'Replaces the stop lists that a job asked for, and announces those that changed.';
