create function iiko_import.check_dishes(run iiko_import.import_run)
returns iiko_import.checked_dish[]
language sql stable
-- Staged rows have no statistics, so each dish would be compared with every other.
set enable_nestloop = off
as $$
    with placement as materialized (
        select s.number, s.data, q.price,
            iiko_import.json_uuid(s.data -> 'id') as dish_id,
            iiko_import.json_uuid(s.data -> 'sizeId') as size_id,
            s.data ? 'prices' and not iiko_import.is_bad_optional_id(s.data -> 'sizeId')
                as is_size_known,
            s.data -> 'hidden' @> 'true' as is_hidden,
            iiko_import.read_schedule(nullif(s.data -> 'schedule', '[]')) as hours,
            case
                when s.data ->> 'type' = 'COMBO' then 'COMBO_SKIPPED'
                when s.data ? 'malformed' then 'WRONG_TYPE'
                when iiko_import.json_uuid(s.data -> 'id') is null
                    or iiko_import.is_bad_optional_id(s.data -> 'sizeId') then 'INVALID_UUID'
                else coalesce(
                    q.problem,
                    iiko_import.name_problem(s.data -> 'name'),
                    iiko_import.flags_problem(s.data -> 'hidden')
                )
            end as problem,
            coalesce(q.price::text, q.problem) as quote
        from iiko_import.staged_row s,
            iiko_import.organization_price(s.data -> 'prices', run.organization_id, null) q
        where s.sync_run_id = run.sync_run_id and s.kind = 'DISH'
    ),
    copies as (
        select p.dish_id, platform.uuid_key(p.size_id) as size_key, p.is_size_known,
            -- iiko checks an order against the dish, so the copy that demands most is the safe one.
            (array_agg(p.number order by
                p.is_hidden, p.problem is not null, coalesce(g.required, 0) desc, p.number))[1] as chosen,
            -- Hidden copies have a say only if there is no other.
            p.is_size_known and case when bool_and(p.is_hidden)
                then count(distinct p.quote) > 1 and count(p.price) > 0
                else count(distinct p.quote) filter (where not p.is_hidden) > 1
                    and count(p.price) filter (where not p.is_hidden) > 0
            end as is_conflict,
            bool_and(p.is_hidden) as is_hidden,
            jsonb_agg(jsonb_build_object(
                'id', iiko_import.json_text(p.data #> '{category,id}'),
                'name', iiko_import.json_text(p.data #> '{category,name}'),
                'is_hidden', p.is_hidden
            ) order by p.number) as categories,
            -- A dish sells while any category that shows it is open.
            case when bool_and(p.hours is not null) filter (where not p.is_hidden) then jsonb_path_query_array(
                jsonb_agg(distinct p.hours) filter (where not p.is_hidden), '$[*][*]'
            ) end as hours
        from placement p
        left join (
            select s.data -> 'modifierSet' as modifier_set, count(*) as required
            from iiko_import.staged_row s
            where s.sync_run_id = run.sync_run_id and s.kind = 'GROUP' and s.data @? '$.limits.min ? (@ > 0)'
            group by 1
        ) g on g.modifier_set = p.data -> 'modifierSet'
        group by 1, 2, 3
    )
    select array(
        select (
            p.number, p.dish_id, p.size_id, p.is_size_known,
            iiko_import.json_text(p.data -> 'name'),
            iiko_import.json_text(p.data -> 'sku'),
            iiko_import.json_text(p.data -> 'description'),
            p.price, c.is_hidden,
            iiko_import.portion_facts(p.data) || jsonb_build_object(
                'size_name', iiko_import.json_text(p.data -> 'sizeName'),
                'size_code', iiko_import.json_text(p.data -> 'sizeCode'),
                'size_position', p.data -> 'sizePosition',
                'is_default', coalesce(p.data -> 'isDefault' = 'true', false),
                'type', coalesce(iiko_import.json_text(p.data -> 'type'), 'DISH'),
                'order_item_type', iiko_import.json_text(p.data -> 'orderItemType'),
                'accounting_group', jsonb_build_object(
                    'id', iiko_import.json_uuid(p.data #> '{accountingGroup,id}'),
                    'name', iiko_import.json_text(p.data #> '{accountingGroup,name}')
                ),
                'categories', c.categories
            ) || jsonb_strip_nulls(jsonb_build_object(
                'hours', c.hours, 'is_by_weight', nullif(p.data -> 'byWeight' = 'true', false),
                'has_open_price', nullif(p.data -> 'openPrice' = 'true', false),
                'tax', iiko_import.read_tax(nullif(p.data -> 'taxes', '[]')),
                'half_schema', case
                    when p.data @> '{"splittable": true, "orderItemType": "Compound"}'
                        and p.data -> 'byWeight' is distinct from 'true'
                        then lower(iiko_import.json_text(p.data -> 'schemaId'))
                end,
                'weighing', case when p.data -> 'byWeight' = 'true' then iiko_import.read_weighing(p.data) end
            )),
            (p.data ->> 'modifierSet')::integer,
            case when c.is_conflict then 'PRICE_CONFLICT' else p.problem end,
            coalesce(p.number = c.chosen, false)
        )::iiko_import.checked_dish
        from placement p
        left join copies c on (c.dish_id, c.size_key, c.is_size_known)
            = (p.dish_id, platform.uuid_key(p.size_id), p.is_size_known)
        order by p.number
    );
$$;

comment on function iiko_import.check_dishes is 'Judges every staged dish for one restaurant.';
