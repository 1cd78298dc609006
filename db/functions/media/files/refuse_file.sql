create function media.refuse_file(message_id bigint, refused_id bigint, code text, cause jsonb)
returns void
language sql
as $$
    update media.file f
    -- One that is stored may be in use: it keeps what renditions it has, and nobody is left waiting.
    set (state, error_code, error)
        = (case when f.storage_key is null then 'REFUSED' else 'READY' end, code, cause)
    where f.id = refused_id;
    delete from media.upload u where u.file_id = refused_id;
    select pgmq.delete('images', message_id), platform.publish('media_changed');
$$;

comment on function media.refuse_file is 'Says why an upload cannot be used, and lets its bytes go.';
