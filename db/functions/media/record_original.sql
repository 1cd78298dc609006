create function media.record_original(stored_id bigint, key text, facts jsonb)
returns void
language sql
as $$
    update media.file f
    set (state, storage_key, mime, width, height, color) = (
        'PROCESSING', key, facts ->> 'mime', (facts ->> 'width')::integer, (facts ->> 'height')::integer,
        facts ->> 'color'
    )
    where f.id = stored_id and f.state = 'PENDING';
    delete from media.upload u where u.file_id = stored_id;
$$;

comment on function media.record_original is 'The upload is in storage, and so leaves the database.';
