create function catalog.accept_suggestions(suggestion_ids bigint[])
returns table (product_ids bigint[], option_ids bigint[])
language plpgsql
as $$
declare
    item_ids bigint[];
begin
    perform catalog.begin_edit();
    perform catalog.excuse_blockers();
    item_ids := catalog.suggested_items(suggestion_ids);
    product_ids := array(select distinct unnest(catalog.accept_dishes(item_ids, true)) order by 1);
    option_ids := catalog.accept_modifiers(item_ids, true);
    perform catalog.attach_offered_options(array(select p.id from catalog.product p), option_ids)
    where option_ids <> '{}';

    -- A product brings its modifiers with it.
    option_ids := option_ids || catalog.accept_modifiers(array(
        select t.id from catalog.product_modifiers(product_ids) m
        join catalog.item_triage t on (t.iiko_item_id, t.role) = (m.modifier_id, 'MODIFIER')
    ), false);
    perform catalog.attach_offered_options(array(
        select d.product_id from catalog.drafted_product d where d.product_id = any(product_ids)
    ));
    perform catalog.attach_offered_options(product_ids, option_ids);
    perform catalog.request_drafts_pictures(product_ids, option_ids);
    return next;
end;
$$;

comment on function catalog.accept_suggestions is
'Accepts suggestions, all or none. New products are drafts.';

grant execute on function catalog.accept_suggestions to vitrina_admin;
