create function media.record_stripped(stripped_id bigint)
returns void
language sql
as $$
    update media.file f set is_stripped = true where f.id = stripped_id;
$$;

comment on function media.record_stripped is 'The video in storage has only its picture and sound.';
