create function launch.on_rehearsal_due()
returns void
language plpgsql
as $$
declare
    problems jsonb;
    changed_ids bigint[];
begin
    perform catalog.lock_edits();
    problems := launch.find_problems();
    with mended as (
        delete from launch.warning w where not problems ? w.launch_id::text returning w.launch_id
    ),
    broken as (
        insert into launch.warning as w (launch_id, problem, is_repeated)
        select s.launch_id, problems ->> s.launch_id::text, min(s.due_at) < now() + interval '3 hours'
        from launch.list_steps() s where problems ? s.launch_id::text group by s.launch_id
        on conflict (launch_id) do update set problem = excluded.problem where w.problem <> excluded.problem
        returning w.launch_id
    )
    select array(table mended union all table broken) into changed_ids;
    perform launch.announce(id) from unnest(changed_ids) id;

    delete from storefront.plan p
    where not exists (select from launch.link k where k.launch_id = p.launch_id and k.expires_at > now());
    -- An event each, so that editors get their turn in between.
    perform platform.publish('preview_outdated', jsonb_build_object('launch_id', k.launch_id))
    from launch.link k where k.expires_at > now() group by k.launch_id;
end;
$$;

comment on function launch.on_rehearsal_due is
'Checks every launch against the catalog and iiko as they are now, and tells of any news.';
