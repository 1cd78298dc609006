create view iiko_import.dish_modifier with (security_invoker) as
select
    o.id,
    d.restaurant_id,
    o.imported_dish_id,
    d.dish_id,
    d.size_id,
    m.modifier_id,
    m.source_name as name,
    o.position,
    o.min_quantity,
    o.max_quantity,
    o.default_quantity,
    o.free_quantity,
    o.group_id,
    o.group_name,
    o.group_position,
    o.group_min_quantity,
    o.group_max_quantity,
    o.group_free_quantity,
    o.is_hidden,
    o.source_data ? 'independent_quantity' as is_independent,
    o.source_data ? 'splittable' as is_splittable,
    o.state,
    o.problem_code,
    o.problem_since,
    coalesce((m.size_prices ->> d.size_id::text)::numeric, m.price) as price,
    least(case when o.state <> 'OK' then o.rejected_at end, f.refused_at) as rejected_at,
    case when o.state = 'OK' or o.rejected_at is null then f.ends_at end as refused_until,
    least(
        f.refused_at,
        -- The till no longer knows the id of a modifier that was re-created.
        case when m.successor_id is not null then m.problem_since end,
        case when o.state <> 'OK' then o.rejected_at end,
        iiko_import.last_good_state_ends_at(o.problem_since, o.null_price_since),
        iiko_import.last_good_state_ends_at(m.problem_since, m.null_price_since)
    ) as off_sale_at,
    case
        when o.state <> 'OK' and m.successor_id is not null then o.problem_since
        when o.state <> 'OK' then iiko_import.grace_ends_at(o.problem_since, s.imported_at)
    end as grace_ends_at
from iiko_import.imported_dish_modifier as o
inner join iiko_import.imported_dish as d on o.imported_dish_id = d.id
inner join iiko_import.imported_modifier as m
    on o.imported_modifier_id = m.id and d.restaurant_id = m.restaurant_id
inner join iiko_import.menu_state as s on d.restaurant_id = s.restaurant_id
left join iiko_import.till_refusal as f on o.id = f.occurrence_id and f.ends_at > now();

comment on view iiko_import.dish_modifier is
'For other modules: each occurrence, with the price that holds for its dish''s size.';

grant select on iiko_import.dish_modifier to vitrina_staff;
