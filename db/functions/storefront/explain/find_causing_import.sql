create function storefront.find_causing_import(code text, imported_id bigint)
returns table (since timestamptz, run_id bigint)
language sql stable
as $$
    select case
            when code = 'HIDDEN_IN_IIKO' then d.hidden_since
            when code = 'REJECTED_BY_IIKO' then d.rejected_at
            when code like '%TOO_LONG' then d.problem_since
            else coalesce((
                select max(s.began_at) from iiko_import.open_stop s
                join (
                    select d.dish_id where code = 'STOPPED'
                    union all
                    select m.modifier_id from iiko_import.dish_modifier m
                    where code <> 'STOPPED' and m.imported_dish_id = d.id
                        and platform.uuid_key(m.group_id) = any(d.required_groups)
                ) needed (id) on iiko_import.stop_applies(s.item_id, s.size_id, needed.id, d.size_id)
                where s.restaurant_id = d.restaurant_id
            ), d.updated_at)
        end,
        case when code = 'HIDDEN_IN_IIKO' then d.hidden_by_run_id
            when code <> 'STOPPED' then d.last_updated_by_run_id end
    from iiko_import.dish d
    where d.id = imported_id and code ~ '_IIKO|TOO_LONG|STOPPED|REQUIRED_GROUP_EMPTY';
$$;

comment on function storefront.find_causing_import is
'Since when, and by which import, iiko has given a dish this reason.';
