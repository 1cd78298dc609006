create function catalog.restore_product(edited_id bigint, expected integer, revision integer)
returns catalog.saved
language plpgsql
as $$
declare
    earlier jsonb := (
        select r.content from catalog.product_revision r
        where (r.product_id, r.version) = (edited_id, revision)
    );
    -- A field that is newer than the revision keeps its value.
    was catalog.product_fields := jsonb_populate_record(
        null::catalog.product_fields,
        (select to_jsonb(p) from catalog.product p where p.id = edited_id) || earlier
    );
begin
    if earlier is null then
        perform platform.refuse(
            404, 'NOT_FOUND.no_revision', 'revision', jsonb_build_object('revision', revision)
        );
    end if;
    perform catalog.begin_edit();
    if exists (select from catalog.taken_slug s where s.slug = was.slug and s.product_id <> edited_id) then
        was.slug := (select p.slug from catalog.product p where p.id = edited_id);
    end if;
    -- What has been deleted since is left out.
    was.primary_category_id := (select c.id from catalog.category c where c.id = was.primary_category_id);
    was.tag_ids := array(select x.id from catalog.tag x where x.id = any(was.tag_ids));
    was.hidden_in_group_ids
        := array(select x.id from catalog.restaurant_group x where x.id = any(was.hidden_in_group_ids));
    -- Leaving such a group out could put the product on sale everywhere, so today's limit stays.
    if not was.only_in_group_ids <@ array(select x.id from catalog.restaurant_group x) then
        was.only_in_group_ids := (select p.only_in_group_ids from catalog.product p where p.id = edited_id);
    end if;
    was.badge_ids := array(select x.id from catalog.badge x where x.id = any(was.badge_ids));
    was.attribute_value_ids
        := array(select x.id from catalog.attribute_value x where x.id = any(was.attribute_value_ids));
    was.disabled_option_ids
        := array(select x.id from catalog.option x where x.id = any(was.disabled_option_ids));
    was.option_ids := array(
        select x.id from catalog.option x where x.id = any(was.option_ids)
        order by array_position(was.option_ids, x.id)
    );
    perform catalog.save_product(edited_id, expected, to_jsonb(was) - 'variant_order' - 'images');
    perform catalog.restore_variants(edited_id, earlier -> 'variants');
    perform catalog.restore_images(edited_id, earlier);
    return catalog.saved_row('catalog.product', edited_id);
end;
$$;

comment on function catalog.restore_product is 'Brings back earlier content, but not its status or bindings.';

grant execute on function catalog.restore_product to vitrina_admin;
