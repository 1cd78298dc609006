create function catalog.restore_images(owner_id bigint, earlier jsonb)
returns void
language sql
as $$
    with present as (select * from catalog.product_image i where i.product_id = owner_id),
    usable as (
        select was.media_id, was.role, m.variant_id, was.alt, listed.place
        from jsonb_array_elements(earlier -> 'images') with ordinality listed (image, place)
        cross join jsonb_populate_record(null::catalog.image_fields, listed.image) was
        left join catalog.match_revision_variants(
            owner_id, earlier -> 'variants'
        ) m on m.earlier_id = was.variant_id
        where (was.variant_id is null or m.variant_id is not null) and (
            was.media_id in (select i.media_id from present i)
            -- The file may have been deleted, or a preset may have outgrown it.
            or catalog.picture_slots('product')
                <@ array(select x.preset from media.planned_rendition x where x.file_id = was.media_id)
        )
    ),
    kept as (
        select i.media_id, i.role, i.variant_id, i.alt, i.position as place from present i
        where not exists (select from usable u where u.role = 'MAIN' and u.variant_id is null)
    )
    select catalog.set_images(owner_id, jsonb_agg(to_jsonb(image) - 'place' order by image.place))
    from (
        select * from kept
        union all
        select * from usable u
        where not exists (select from kept k where k.variant_id is not distinct from u.variant_id)
    ) image;
$$;

comment on function catalog.restore_images is
'Brings back a revision''s images. Without a main one, only where the product or a variant has none now.';

grant execute on function catalog.restore_images to vitrina_admin;
