create function media.require_size(size_bytes bigint)
returns void
language sql stable
as $$
    -- nginx has the same limit, and turns a larger body away unread.
    select platform.refuse(413, 'BODY_TOO_LARGE.file') where size_bytes > 64 * 1024 * 1024;
$$;

comment on function media.require_size is 'Refuses a file past the limit of bytes.';
