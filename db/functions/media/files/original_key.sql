create function media.original_key(of_file bigint, mime text)
returns text
language sql
as $$
    -- A video is served, without its metadata. A picture's original, with its EXIF, never is.
    select media.claim_storage_key(case f.kind
        when 'video' then format('public/%s.%s', left(f.sha256, 24), split_part(original_key.mime, '/', 2))
        else 'originals/' || f.sha256
    end)
    from media.file f where f.id = of_file;
$$;

comment on function media.original_key is 'Where to store an upload. Null if it has been deleted meanwhile.';
