create view iiko_import.dish with (security_invoker) as
select
    d.id,
    d.restaurant_id,
    d.dish_id,
    d.size_id,
    d.source_name as name,
    d.source_sku as sku,
    d.source_description as description,
    d.price,
    d.is_hidden,
    d.required_groups,
    d.required_modifiers,
    d.source_data,
    d.state,
    d.problem_code,
    d.problem_since,
    d.hidden_since,
    d.hidden_by_run_id,
    d.created_at,
    d.updated_at,
    d.created_by_run_id,
    d.last_updated_by_run_id,
    array_position(m.dish_order, d.dish_id) as position,
    coalesce(d.last_seen_run_id, m.last_run_id) as last_seen_run_id,
    least(case when d.state <> 'OK' then d.rejected_at end, f.refused_at) as rejected_at,
    least(
        case
            when d.state <> 'OK' then least(
                iiko_import.last_good_state_ends_at(d.problem_since, d.null_price_since), d.rejected_at
            )
        end,
        f.refused_at
    ) as off_sale_at,
    case when d.state <> 'OK' then iiko_import.grace_ends_at(d.problem_since, m.imported_at) end
        as grace_ends_at,
    d.required_groups_hash,
    d.successor_id,
    case when d.state = 'OK' or d.rejected_at is null then f.ends_at end as refused_until
from iiko_import.imported_dish as d
-- Every restaurant has this row. An outer join is dropped from queries that need none of its columns.
left join iiko_import.menu_state as m on d.restaurant_id = m.restaurant_id
left join iiko_import.till_refusal as f on d.id = f.imported_dish_id and f.ends_at > now();

comment on view iiko_import.dish is 'For other modules: the last good state of each dish and size.';

grant select on iiko_import.dish to vitrina_staff;
