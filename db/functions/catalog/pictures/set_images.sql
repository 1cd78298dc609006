create function catalog.set_images(owner_id bigint, images jsonb)
returns void
language plpgsql
as $$
declare
    listed jsonb := coalesce(nullif(images, 'null'), '[]');
    image jsonb;
    kept bigint[] := '{}'::bigint[];
begin
    if (case when jsonb_typeof(listed) = 'array' then jsonb_array_length(listed) <= 100 end) is not true then
        perform platform.invalid('images', 'INVALID_VALUE.images');
    end if;
    for image in select jsonb_array_elements(listed) loop
        kept := kept || catalog.save_image(owner_id, kept, image);
    end loop;
    delete from catalog.product_image i where i.product_id = owner_id and i.id <> all(kept);

    perform platform.invalid(
        'images',
        case i.role when 'MAIN' then 'INVALID_VALUE.two_main_images'
            else 'INVALID_VALUE.two_hover_images'
        end,
        jsonb_build_object('first', min(i.position), 'second', max(i.position))
    )
    from catalog.product_image i where i.product_id = owner_id and i.role <> 'GALLERY'
    group by i.variant_id, i.role having count(*) > 1;
end;
$$;

comment on function catalog.set_images is 'Gives a product and its variants exactly these images, in order.';

grant execute on function catalog.set_images to vitrina_admin;
