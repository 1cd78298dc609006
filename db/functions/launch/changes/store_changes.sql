create function launch.store_changes(of_launch bigint, changes catalog.change[])
returns void
language sql
as $$
    delete from launch.change c where c.launch_id = of_launch;
    -- A field that ends as it began is left out, so that everyday edits of it are no conflict.
    insert into launch.change (launch_id, entity_type, entity_id, before, after)
    select of_launch, c.entity_type, c.entity_id, c.before - same, c.after - same
    from unnest(changes) c, lateral (
        select array(select f.key from jsonb_each(c.before) f where f.value = c.after -> f.key)
    ) x (same)
    where c.before is distinct from c.after;

    -- A launch that is live for good would keep the pictures that it replaced for ever.
    delete from launch.picture p where p.launch_id = of_launch;
    insert into launch.picture (launch_id, file_id)
    select of_launch, f.id from media.file f, launch.launch l
    where l.id = of_launch and (l.status <> 'LIVE' or l.ends_at is not null) and f.id = any(array(
        select r.new_id::bigint from catalog.list_references(launch.changes_of(of_launch)) r
        where r.target = 'media.file'
    ));
    select launch.request_rehearsal();
$$;

comment on function launch.store_changes is 'Replaces what a launch has to do.';
