create function media.queue_unstripped()
returns void
language sql
as $$
    select media.queue_file(f.id, 'COPY')
    from media.file f
    where f.kind = 'video' and f.storage_key is not null and not f.is_stripped;
$$;

comment on function media.queue_unstripped is
'Has a worker take the metadata out of each video that an earlier release stored as it was given.';
