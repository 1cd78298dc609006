create function media.keep_removed(kept_id bigint)
returns void
language sql
as $$
    insert into media.removed_file (id, sha256, file, crops, renditions)
    select f.id, f.sha256, to_jsonb(f),
        to_jsonb(array(select c from media.crop c where c.file_id = f.id)),
        to_jsonb(array(select r from media.rendition r where r.file_id = f.id))
    from media.file f where f.id = kept_id
    on conflict do nothing;
$$;

comment on function media.keep_removed is 'Lets a file outlive its deletion, out of the library''s sight.';
