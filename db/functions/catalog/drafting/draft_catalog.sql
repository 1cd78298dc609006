create function catalog.draft_catalog(source_restaurant_id bigint)
returns catalog.content_totals
language plpgsql
as $$
declare
    before catalog.content_totals;
    item_ids bigint[];
    product_ids bigint[];
    option_ids bigint[];
begin
    if not exists (select from iiko_import.dish d where d.restaurant_id = source_restaurant_id) then
        perform platform.refuse(409, 'NOTHING_IMPORTED.no_dishes');
    end if;
    perform catalog.begin_edit(), catalog.register_for_triage(source_restaurant_id);
    select * into before from catalog.content_totals;

    item_ids := array(
        select t.id from catalog.item_triage t where t.status = 'NEW' and t.iiko_item_id in (
            select d.dish_id from iiko_import.dish d where d.restaurant_id = source_restaurant_id
            union all
            select m.modifier_id from iiko_import.modifier m where m.restaurant_id = source_restaurant_id
        )
    );
    -- Whether a re-created dish is the same dish is for a person to say.
    product_ids := catalog.accept_dishes(item_ids, with_replacements => false);
    option_ids := catalog.accept_modifiers(item_ids, with_replacements => false);
    perform catalog.attach_offered_options(
        array(select d.product_id from catalog.drafted_product d except select unnest(product_ids)),
        only_restaurant => source_restaurant_id
    );
    perform catalog.attach_offered_options(array(
        select d.product_id from catalog.drafted_product d where d.product_id = any(product_ids)
    ));
    perform catalog.request_drafts_pictures(product_ids, option_ids);

    return (
        select (t.categories - before.categories, t.products - before.products,
            t.variants - before.variants, t.options - before.options)::catalog.content_totals
        from catalog.content_totals t
    );
end;
$$;

comment on function catalog.draft_catalog is
'Accepts the suggestions for all of a restaurant''s menu that is new, and counts what it added.';

grant execute on function catalog.draft_catalog to vitrina_admin;
