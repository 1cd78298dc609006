create function media.require_size(size_bytes bigint)
returns void
language plpgsql stable
as $$
begin
    -- nginx has the same limit, and turns a larger body away unread.
    if size_bytes > 64 * 1024 * 1024 then
        perform platform.refuse(413, 'BODY_TOO_LARGE.file');
    end if;
end;
$$;

comment on function media.require_size is 'Refuses a file past the limit of bytes.';
