create function catalog.on_picture_copies_changed()
returns void
language sql
as $$
    -- An address that has been copied once is not fetched again.
    update catalog.drafted_picture d set (state, file_id) = ('DOWNLOADED', known.file_id)
    from catalog.drafted_picture known
    where d.state = 'REQUESTED' and known.address = d.address and known.state = 'COPIED'
        and known.file_id is not null;

    with started as (
        update catalog.drafted_picture d set state = 'DOWNLOADING' where d.state = 'REQUESTED'
        returning d.id, d.address
    )
    select pgmq.send('picture_downloads', jsonb_build_object('address', s.address))
    from started s group by s.address order by min(s.id);

    select catalog.attach_picture_copies();
$$;

comment on function catalog.on_picture_copies_changed is
'Queues one download for each requested address, and attaches the copies that have ended.';
