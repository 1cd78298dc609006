create function catalog.save_image(owner_id bigint, earlier_ids bigint[], changes jsonb)
returns bigint
language plpgsql
as $$
declare
    place integer := cardinality(earlier_ids) + 1;
    image catalog.image_fields;
    error text;
begin
    -- The handler below would not see an error in the declarations.
    image := jsonb_populate_record(image, platform.check_fields('catalog.image_fields', changes));
    if image.variant_id is not null and not exists (
        select from catalog.product_variant v where (v.id, v.product_id) = (image.variant_id, owner_id)
    ) then
        perform platform.invalid('variant_id', 'NOT_FOUND.image_variant', jsonb_build_object('place', place));
    end if;
    image.role := coalesce(upper(image.role), case when exists (
        select from catalog.product_image i
        where i.id = any(earlier_ids) and i.variant_id is not distinct from image.variant_id
    ) then 'GALLERY' else 'MAIN' end);

    -- A picture that stays keeps its row, and so its place even if a preset has grown since.
    return platform.write_row('catalog.product_image', (
        select min(i.id) from catalog.product_image i
        where (i.product_id, i.media_id) = (owner_id, image.media_id) and i.id <> all(earlier_ids)
    ), to_jsonb(image) || jsonb_build_object('product_id', owner_id, 'position', place));
exception when sqlstate 'PT422' or sqlstate 'PT409' then
    get stacked diagnostics error = pg_exception_hint;
    perform platform.refuse_within('images.' || place - 1, sqlstate, error::jsonb);
    return null;
end;
$$;

comment on function catalog.save_image is
'Puts an image after these. The first of a product or a variant is its main one. An error names the place.';

grant execute on function catalog.save_image to vitrina_admin;
