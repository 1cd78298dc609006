create function catalog.attach_picture_by_name(
    attached_id bigint, product_ids bigint[], wanted_role text, rivals text[], out product text, out role text
)
language plpgsql
as $$
begin
    perform media.require_fit(attached_id, null, null);
    if product_ids is null then
        perform platform.invalid(null, 'NO_MATCH.picture_name');
    elsif cardinality(product_ids) > 1 then
        perform platform.invalid(null, 'AMBIGUOUS.several_products', jsonb_build_object(
            'slugs', string_agg(p.slug, ', ' order by p.id)
        )) from catalog.product p where p.id = any(product_ids);
    elsif cardinality(rivals) > 0 then
        perform platform.invalid(null, 'AMBIGUOUS.same_place', jsonb_build_object(
            'slug', p.slug, 'rivals', array_to_string(rivals, ', ')
        )) from catalog.product p where p.id = product_ids[1];
    elsif exists (
        select from catalog.product_revision r
        where r.product_id = product_ids[1]
            and r.content -> 'images' @> jsonb_build_array(jsonb_build_object('media_id', attached_id))
    ) and not exists (
        select from catalog.product_image i where (i.product_id, i.media_id) = (product_ids[1], attached_id)
    ) then
        perform platform.invalid(
            null, 'REMOVED.by_editor', jsonb_build_object('slug', p.slug)
        ) from catalog.product p where p.id = product_ids[1];
    end if;
    perform catalog.begin_edit();
    delete from catalog.product_image i
    where i.product_id = product_ids[1] and wanted_role = 'MAIN'
        and i.id in (select c.id from catalog.copied_image c);

    insert into catalog.product_image (product_id, media_id, role, position)
    select product_ids[1], attached_id,
        case when bool_or(i.role = wanted_role and i.variant_id is null) then 'GALLERY' else wanted_role end,
        coalesce(max(i.position), 0) + 1
    from catalog.product_image i where i.product_id = product_ids[1]
    having bool_or(i.media_id = attached_id and i.variant_id is null) is not true;

    select p.slug, i.role into product, role
    from catalog.product_image i join catalog.product p on p.id = i.product_id
    where (i.product_id, i.media_id) = (product_ids[1], attached_id) and i.variant_id is null;
end;
$$;

comment on function catalog.attach_picture_by_name is
'Attaches a matched file, unless it is in doubt. A role that is taken, unless by iiko, is GALLERY.';
