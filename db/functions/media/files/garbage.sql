create view media.garbage as
select o.key from media.stored_object as o
where
    o.unreferenced_since < now() - platform.setting_value('media_retention')::interval
    -- A key may have been marked between its claim and its record.
    and not exists (
        select 1 from media.rendition as r
        where r.storage_key = o.key
    )
    and not exists (
        select 1 from media.file as f
        where f.storage_key = o.key
    );

comment on view media.garbage is 'Objects that no menu, not even a cached one, has shown for long enough.';
