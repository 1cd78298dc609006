create function catalog.attach_by_name(attached_id bigint, file_name text, out product text, out role text)
language plpgsql
as $$
declare
    -- "name-2", "name (2)" and "name_hover" are further pictures of "name".
    product_ids bigint[] := coalesce(
        catalog.products_named(file_name),
        catalog.products_named(regexp_replace(file_name, '([-_ ]+(\d{1,2}|hover|main)|\s*\(\d+\))$', '', 'i'))
    );
begin
    if product_ids is null then
        perform platform.invalid(null, 'NO_MATCH', 'No product has this SKU, slug or name.');
    elsif cardinality(product_ids) > 1 then
        perform platform.invalid(null, 'AMBIGUOUS', format('It could be any of %s. Name the file by its slug.', (
            select string_agg(p.slug, ', ' order by p.id) from catalog.product p where p.id = any(product_ids)
        )));
    end if;
    perform catalog.begin_edit();

    insert into catalog.product_image (product_id, media_id, role, position)
    select product_ids[1], attached_id,
        case when bool_or(i.role = wanted.role and i.variant_id is null) then 'GALLERY' else wanted.role end,
        coalesce(max(i.position), 0) + 1
    from (select case when file_name ~* '[-_ ]hover$' then 'HOVER' else 'MAIN' end) wanted (role)
    left join catalog.product_image i on i.product_id = product_ids[1]
    group by wanted.role
    having bool_or(i.media_id = attached_id) is not true;

    select p.slug, i.role into product, role
    from catalog.product_image i join catalog.product p on p.id = i.product_id
    where (i.product_id, i.media_id) = (product_ids[1], attached_id);
end;
$$;

comment on function catalog.attach_by_name is
'Attaches a picture to the product that its file is named for: as its main one, if it has none.';
