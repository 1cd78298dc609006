create function catalog.set_images(owner_id bigint, images jsonb)
returns void
language plpgsql
as $$
declare
    listed jsonb := coalesce(nullif(images, 'null'), '[]');
    image record;
    kept bigint[] := '{}'::bigint[];
begin
    if (case when jsonb_typeof(listed) = 'array' then jsonb_array_length(listed) <= 100 end) is not true then
        perform platform.invalid('images', 'INVALID_VALUE', 'It must be a list of at most 100 images.');
    end if;
    for image in
        select given.place, f.media_id, f.variant_id, f.alt,
            coalesce(upper(f.role), case when given.place = 1 then 'MAIN' else 'GALLERY' end) as role
        from jsonb_array_elements(listed) with ordinality given (value, place), jsonb_populate_record(
            null::catalog.image_fields, platform.check_fields('catalog.image_fields', given.value)
        ) f
    loop
        if image.variant_id not in (
            select v.id from catalog.product_variant v where v.product_id = owner_id
        ) then
            perform platform.invalid('variant_id', 'NOT_FOUND', 'The product has no such variant.');
        end if;
        -- A picture that stays keeps its row, and so its place even if a preset has grown since.
        kept := kept || platform.write_row('catalog.product_image', (
            select min(i.id) from catalog.product_image i
            where (i.product_id, i.media_id) = (owner_id, image.media_id) and i.id <> all(kept)
        ), to_jsonb(image) - 'place' || jsonb_build_object('product_id', owner_id, 'position', image.place));
    end loop;
    delete from catalog.product_image i where i.product_id = owner_id and i.id <> all(kept);

    if exists (
        select from catalog.product_image i where i.product_id = owner_id and i.role <> 'GALLERY'
        group by i.variant_id, i.role having count(*) > 1
    ) then
        perform platform.invalid('images', 'INVALID_VALUE', 'Give at most one MAIN and one HOVER each.');
    end if;
end;
$$;

comment on function catalog.set_images is 'Gives a product and its variants exactly these images, in order.';
