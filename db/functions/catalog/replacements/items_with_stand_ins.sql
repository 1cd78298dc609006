create function catalog.items_with_stand_ins(of_restaurant bigint, items catalog.sold_item[])
returns table (item catalog.sold_item, stand_in jsonb)
language sql stable
as $$
    select (i.role, i.product_id, i.variant_id, i.option_id, i.subject, lost.id, lost.item_id, lost.size_id,
            lost.name, lost.price, 'MISSING', lost.problem_since, lost.problem_since, lost.run_id, null
        )::catalog.sold_item,
        catalog.describe_item(i.role = 'MODIFIER', i.item_id, i.size_id, of_restaurant)
    from unnest(items) i, lateral (
        select d.id, d.dish_id, d.size_id, d.name, d.price, d.problem_since, d.last_updated_by_run_id
        from iiko_import.dish d where i.role = 'DISH' and d.id = i.stands_in_for
        union all
        select m.id, m.modifier_id, null, m.name, m.price, m.problem_since, m.last_updated_by_run_id
        from iiko_import.modifier m where i.role = 'MODIFIER' and m.id = i.stands_in_for
    ) lost (id, item_id, size_id, name, price, problem_since, run_id)
    where i.stands_in_for is not null;
$$;

comment on function catalog.items_with_stand_ins is
'The lost dish or modifier behind each of these items that is a stand-in, with that stand-in.';
