create function catalog.save_product(edited_id bigint, expected integer, changes jsonb)
returns catalog.saved
language plpgsql
as $$
declare
    fields jsonb := catalog.read_days_and_places(platform.check_fields('catalog.product_fields', changes));
    saved_id bigint := (catalog.save_row('catalog.product', edited_id, expected, fields)).id;
    option_ids bigint[] := catalog.read_ids(fields, 'option_ids', 'catalog.option');
    disabled_ids bigint[] := catalog.read_ids(fields, 'disabled_option_ids', 'catalog.option');
    variant_ids bigint[] := catalog.read_ids(fields, 'variant_order', 'catalog.product_variant');
    earlier_ids bigint[] := (select p.option_ids from catalog.product_content p where p.id = saved_id);
begin
    perform catalog.change_product_links(
        kind, array[saved_id], catalog.read_ids(fields, kind || '_ids', ('catalog.' || kind)::regclass), null
    )
    from unnest('{tag,badge,attribute_value,option}'::text[]) kind where fields ? (kind || '_ids');

    -- Options that nobody has ordered keep iiko's order, even if a form sends them back.
    if option_ids <> earlier_ids then
        update catalog.product_option o set position = array_position(option_ids, o.option_id)
        where o.product_id = saved_id and o.position <> array_position(option_ids, o.option_id);
    end if;
    if fields ? 'disabled_option_ids' then
        update catalog.product_option o set enabled = not o.enabled
        where o.product_id = saved_id and o.enabled = (o.option_id = any(disabled_ids));
    end if;

    perform catalog.set_images(saved_id, fields -> 'images') where fields ? 'images';

    if fields ? 'variant_order' then
        perform catalog.require_same_set('variant_order', variant_ids, array(
            select v.id from catalog.product_variant v where v.product_id = saved_id
        ));
        update catalog.product_variant v set position = array_position(variant_ids, v.id)
        where v.product_id = saved_id and v.position <> array_position(variant_ids, v.id);
    end if;
    return catalog.saved_row('catalog.product', saved_id);
end;
$$;

comment on function catalog.save_product is 'Adds a draft, or sets the given fields and lists of a product.';

grant execute on function catalog.save_product to vitrina_admin;
