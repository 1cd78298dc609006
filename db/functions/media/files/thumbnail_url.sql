create function media.thumbnail_url(of_file bigint)
returns text
language sql stable
as $$
    select media.url(r.storage_key)
    from (
        select * from media.rendition x where x.file_id = of_file
        union all
        select x.* from media.removed_file f, jsonb_populate_recordset(null::media.rendition, f.renditions) x
        where f.id = of_file
    ) r
    order by r.preset <> 'thumb', r.width, r.format <> 'webp' limit 1;
$$;

comment on function media.thumbnail_url is 'A small rendition of a file, even of one that has been removed.';
