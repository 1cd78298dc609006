create function storefront.render_cell_image(item catalog.grid_item, of_product bigint)
returns jsonb
language sql stable
as $$
    select case
        when coalesce(item.image_id, item.video_id) is not null
            then media.render_picture(
                coalesce(item.image_id, item.video_id), catalog.picture_slots(item.size), null
            )
        -- A square cell's presets are among the product's own images already.
        when not catalog.picture_slots(item.size) <@ catalog.picture_slots('product') then (
            select media.render_picture(
                i.media_id, catalog.picture_slots(item.size), coalesce(i.alt, f.alt, p.name)
            )
            from catalog.product_image i
            join catalog.product p on p.id = i.product_id
            join media.file f on f.id = i.media_id
            where i.product_id = of_product and i.role = 'MAIN' and i.variant_id is null
            order by i.position, i.id limit 1
        )
    end;
$$;

comment on function storefront.render_cell_image is
'A grid item''s picture in its cell''s shape: its own, else its poster or its product''s main image.';
