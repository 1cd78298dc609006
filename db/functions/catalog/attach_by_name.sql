create function catalog.attach_by_name(attached_id bigint, file_name text, out product text, out role text)
language plpgsql
as $$
declare
    named record := catalog.named_picture(file_name);
begin
    perform media.require_fit(attached_id, null, null);
    if named.product_ids is null then
        perform platform.invalid(null, 'NO_MATCH', 'No product has this SKU, slug or name.');
    elsif cardinality(named.product_ids) > 1 then
        perform platform.invalid(null, 'AMBIGUOUS', format(
            'It could be any of %s. Name the file by its slug.', string_agg(p.slug, ', ' order by p.id)
        )) from catalog.product p where p.id = any(named.product_ids);
    end if;
    perform catalog.begin_edit();

    insert into catalog.product_image (product_id, media_id, role, position)
    select named.product_ids[1], attached_id,
        case when bool_or(i.role = named.role and i.variant_id is null) then 'GALLERY' else named.role end,
        coalesce(max(i.position), 0) + 1
    from catalog.product_image i where i.product_id = named.product_ids[1]
    having bool_or(i.media_id = attached_id and i.variant_id is null) is not true;

    select p.slug, i.role into product, role
    from catalog.product_image i join catalog.product p on p.id = i.product_id
    where (i.product_id, i.media_id) = (named.product_ids[1], attached_id) and i.variant_id is null;
end;
$$;

comment on function catalog.attach_by_name is
'Attaches a picture to the product that its file is named for: as its main one, if it has none.';
