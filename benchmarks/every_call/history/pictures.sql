-- Gives each product a picture of its own: a copy of the one real file's rows, which shares its renditions.
with copied as (
    insert into media.file (
        sha256, kind, state, original_name, mime, size_bytes, width, height, color, folder, is_stripped
    )
    select encode(sha256(p.slug::text::bytea), 'hex'), f.kind, f.state, p.slug || '.png', f.mime, f.size_bytes,
        f.width, f.height, f.color, 'Папка ' || p.id % 10, true
    from catalog.product p, media.file f
    returning id, original_name
),
shown as (
    insert into catalog.product_image (product_id, media_id, role)
    select p.id, c.id, 'MAIN' from copied c join catalog.product p on p.slug || '.png' = c.original_name
)
insert into media.rendition (file_id, preset, format, recipe, storage_key, width, height, size_bytes)
select c.id, r.preset, r.format, r.recipe, r.storage_key, r.width, r.height, r.size_bytes
from copied c, media.rendition r;
