create function media.queue_file(queued_id bigint, priority text default 'STAFF', presets text[] default null)
returns void
language sql security definer
set search_path = ''
as $$
    select pgmq.send('images', jsonb_strip_nulls(
        jsonb_build_object('file_id', queued_id, 'priority', priority, 'presets', presets)
    ));
$$;

comment on function media.queue_file is
'Has a worker store a file, or update all or some renditions: STAFF first, then COPY, then BACKGROUND.';

grant execute on function media.queue_file to vitrina_admin;
