create function catalog.has_chosen_picture(of_product bigint, of_option bigint)
returns boolean
language sql stable
return exists (
    select 1 from catalog.product_image as i
    where i.product_id = of_product and not exists (
        select 1 from catalog.copied_image as c
        where c.id = i.id
    )
) or exists (
    select 1 from catalog.option as o
    where o.id = of_option and o.image_id is not null
);

comment on function catalog.has_chosen_picture is
'Whether a product has an image that a person gave it, or an option has any.';

grant execute on function catalog.has_chosen_picture to vitrina_admin;
