create function catalog.find_fault_causes(of_restaurant bigint, items catalog.sold_item[])
returns setof catalog.incident_cause
language sql stable
as $$
    select type || ' ' || catalog.cause_subject_key(i), type, i, i.problem_since,
        jsonb_build_object('code', i.problem_code)
    from unnest(items) i, lateral (select case
        when i.problem_code = 'PRICE_CONFLICT' then 'PRICE_CONFLICT'
        when i.problem_code like '%PRICE%' then 'PRICE_GONE'
        else 'ITEM_INVALID'
    end) t (type)
    where i.problem_code <> 'MISSING' and i.grace_ends_at <= now()
    union all
    select 'ORDER_REJECTED ' || catalog.cause_subject_key(i), 'ORDER_REJECTED', i, now(),
        jsonb_build_object('code', i.problem_code)
    from unnest(items) i
    where case
        when i.role = 'DISH' then i.imported_id in (
            select d.id from iiko_import.dish d
            where d.restaurant_id = of_restaurant and d.rejected_at is not null
        )
        when i.item_id in (
            select f.item_id from iiko_import.current_till_refusal f
            where f.restaurant_id = of_restaurant and f.occurrence_id is not null
        ) then true
        else i.problem_code is not null and exists (
            select from iiko_import.dish_modifier o
            where (o.restaurant_id, o.modifier_id) = (of_restaurant, i.item_id) and o.rejected_at is not null
        )
    end;
$$;

comment on function catalog.find_fault_causes is
'The items that are invalid past their grace, and those over which iiko has rejected an order.';
