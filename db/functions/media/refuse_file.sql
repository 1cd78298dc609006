create function media.refuse_file(message_id bigint, refused_id bigint, code text, cause text)
returns void
language sql
as $$
    update media.file f set (state, error_code, error) = ('REFUSED', code, cause)
    where f.id = refused_id and f.state = 'PENDING';
    delete from media.upload u where u.file_id = refused_id;
    select pgmq.delete('images', message_id);
$$;

comment on function media.refuse_file is 'Says why an upload cannot be used, and lets its bytes go.';
