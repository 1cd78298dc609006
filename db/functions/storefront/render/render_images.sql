create function storefront.render_images(of_product bigint, of_variant bigint)
returns jsonb
language sql stable
as $$
    select coalesce(jsonb_agg(
        picture || jsonb_build_object('role', i.role)
        order by array_position('{MAIN,HOVER}', i.role), i.position, i.id
    ), '[]')
    from catalog.product_image i
    join catalog.product p on p.id = i.product_id
    join media.file f on f.id = i.media_id
    cross join media.render_picture(
        i.media_id, catalog.picture_slots('product'), coalesce(i.alt, f.alt, p.name)
    ) picture
    where i.product_id = of_product and i.variant_id is not distinct from of_variant and picture is not null;
$$;

comment on function storefront.render_images is
'A product''s own images, or one variant''s: the main one first.';
