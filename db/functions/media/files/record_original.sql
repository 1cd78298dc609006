create function media.record_original(stored_id bigint, key text, facts jsonb)
returns void
language sql
as $$
    update media.file f
    set (state, storage_key, mime, width, height, color, error_code, error) = (
        'PROCESSING', key, facts ->> 'mime', (facts ->> 'width')::integer, (facts ->> 'height')::integer,
        facts ->> 'color', null, null
    )
    where f.id = stored_id and f.storage_key is null;
    delete from media.upload u where u.file_id = stored_id;
$$;

comment on function media.record_original is 'The upload is in storage, and so leaves the database.';
