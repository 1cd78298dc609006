create function storefront.on_history_lost()
returns void
language sql
as $$
    -- The clock in milliseconds is ahead of any count of changes, even one that began at a restore.
    insert into storefront.revision_floor (revision)
    select greatest((extract(epoch from now()) * 1000)::bigint, max(s.revision) + 1)
    from storefront.menu_snapshot s
    on conflict (is_the_row) do update set revision = excluded.revision;

    update storefront.menu_snapshot s set (revision, etag, payload) = (
        select f.revision, n.etag, n.payload
        from storefront.revision_floor f,
            storefront.number_menu('{' || substr(s.payload, strpos(s.payload, ', ') + 2), f.revision) n
    );
$$;

comment on function storefront.on_history_lost is
'Moves every menu to a revision above those that may have been served since the backup.';
