create function media.queue_file(queued_id bigint)
returns void
language sql security definer
set search_path = ''
as $$
    select pgmq.send('images', jsonb_build_object('file_id', queued_id));
$$;

comment on function media.queue_file is 'Has a worker store a file, or bring its renditions up to date.';
