create function media.on_prune()
returns void
language sql
as $$
    delete from media.file f where f.state = 'REFUSED' and f.created_at < now() - interval '30 days';
    delete from media.removed_file f
    where f.removed_at < now() - platform.setting_value('undo_period')::interval;

    update media.stored_object o
    set unreferenced_since = case when o.unreferenced_since is null then now() end
    where (o.unreferenced_since is null) <> (o.key in (
        select r.storage_key from media.rendition r
        union all
        select f.storage_key from media.file f where f.storage_key is not null
        union all
        select kept.key #>> '{}' from media.removed_file f,
            jsonb_path_query(f.renditions || f.file, '$[*].storage_key ? (@ != null)') kept (key)
    ));

    -- During an upgrade, a worker of the earlier release may have stored one, or taken its message.
    select media.queue_unstripped();

    select pgmq.send('images', '{"collect": true}') where exists (select from media.garbage);
$$;

comment on function media.on_prune is
'Notes which objects nothing refers to, and has the old ones collected.';
