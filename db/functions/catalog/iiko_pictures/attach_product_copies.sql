create function catalog.attach_product_copies(copy_ids bigint[])
returns void
language sql
as $$
    -- The default size's picture stands for the product, or else that of the first size that has one.
    insert into catalog.product_image (product_id, media_id, role, position)
    select distinct on (d.product_id) d.product_id, d.file_id, 'MAIN', 1
    from catalog.drafted_picture d join catalog.product_variant v on v.id = d.variant_id
    where d.id = any(copy_ids) and d.state = 'COPIED'
        and not exists (
            select from catalog.product_image i where i.product_id = d.product_id and i.variant_id is null
        )
    order by d.product_id, v.enabled desc, v.is_default desc, v.position, v.id;

    -- A size that looks different gets an image of its own.
    insert into catalog.product_image (product_id, variant_id, media_id, role, position)
    select d.product_id, d.variant_id, d.file_id, 'MAIN',
        (select max(i.position) from catalog.product_image i where i.product_id = d.product_id)
            + row_number() over (partition by d.product_id order by v.position, v.id)
    from catalog.drafted_picture d join catalog.product_variant v on v.id = d.variant_id
    where d.id = any(copy_ids) and d.state = 'COPIED'
        and not exists (
            select from catalog.product_image i
            where i.product_id = d.product_id
                and (i.variant_id = d.variant_id or (i.variant_id is null and i.media_id = d.file_id))
        );
$$;

comment on function catalog.attach_product_copies is
'Makes copies the main images of their products, and of the sizes whose pictures differ.';
