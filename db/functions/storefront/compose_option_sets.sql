create function storefront.compose_option_sets(
    content storefront.content, prices storefront.price_list, pairs jsonb, hides boolean
)
returns setof storefront.choice
language plpgsql stable
set enable_nestloop = off
set plan_cache_mode = force_generic_plan
as $$
declare
    bindings storefront.content_binding[] := storefront.bindings_in(content, prices.restaurant_id);
begin
    return query
    with stop as materialized (
        select m.modifier_id, m.size_key, min(s.balance) as balance
        from (
            select distinct x.modifier_id, platform.uuid_key(x.size_id) as size_key
            from unnest(prices.modifiers) x
        ) m
        join iiko_import.stop s on s.item_id = m.modifier_id
        where s.restaurant_id = prices.restaurant_id and coalesce(s.size_id, m.size_key) = m.size_key
        group by 1, 2
    ),
    link as (
        select m.*, pair.option_list, b.option_id, b.position as curated_position, b.is_replaced,
            coalesce(g.position, 0) as curated_group_position, g.document as profile,
            least(m.max, greatest(floor(coalesce(s.balance, m.max)), 0))::integer as left_over,
            offered as is_offered, offered and m.is_sellable and s.balance <= 0 is not true as is_available
        from jsonb_to_recordset(pairs) pair (modifier_set integer, option_list integer)
        join unnest(prices.modifiers) m on m.modifier_set = pair.modifier_set
        left join unnest(bindings) b
            on (b.option_list, b.modifier_id) = (pair.option_list, m.modifier_id)
        left join stop s
            on (s.modifier_id, s.size_key) = (m.modifier_id, platform.uuid_key(m.size_id))
        left join unnest(content.groups) g on g.group_key = m.group_key
        cross join lateral (
            select b.option_id is not null and not m.is_hidden and g.is_hidden is not true
        ) x (offered)
    ),
    -- An option bound to several modifiers shows once in a group.
    option as (
        select l.*, case when l.is_available then l.left_over else l.max end as shown_max,
            l.is_offered and 1 = row_number() over (
                partition by l.modifier_set, l.option_list, l.group_key, l.option_id
                order by l.is_offered desc, l.is_ok desc, l.is_replaced, l.is_available desc, l.position
            ) as is_first
        from link l
    ),
    option_group as (
        select o.modifier_set, o.option_list, o.group_key, o.group_name, o.curated_group_position,
            o.group_position,
            case when bool_or(shown) then jsonb_build_object(
                'name', o.group_name, 'hint', null, 'ui_type', 'AUTO', 'is_collapsed', false
            ) || coalesce(o.profile, '{}') || jsonb_build_object(
                'id', o.group_key, 'min', o.group_min, 'free', o.group_free,
                'max', greatest(
                    o.group_min, coalesce(nullif(o.group_max, 0), sum(o.max) filter (where shown))
                ),
                'options', jsonb_agg(jsonb_build_object(
                    'option_id', o.option_id, 'price', o.price, 'min', o.min, 'max', o.shown_max,
                    'default', least(o.by_default, o.shown_max), 'free', o.free,
                    'available', o.is_available
                ) order by o.curated_position, o.position, o.option_id) filter (where shown)
            ) end as document,
            jsonb_object_agg(o.option_id, o.modifier_id) filter (where shown) as modifier_ids,
            bool_and(o.min = 0 or (o.is_first and o.is_available and o.left_over >= o.min))
                and (o.group_max = 0 or sum(o.min) <= greatest(o.group_min, o.group_max))
                and coalesce(sum(o.left_over) filter (where o.is_first and o.is_available), 0)
                    >= o.group_min as can_be_filled,
            case when o.group_min > 0 or max(o.min) > 0 then storefront.cheapest_fill(
                array_agg((o.price, o.min, o.shown_max, o.free, o.is_available)::storefront.offered_option)
                    filter (where o.is_first),
                o.group_min, o.group_free
            ) else 0 end as fill_price
        from (select *, is_first and (is_available or not hides) as shown from option) o
        group by o.modifier_set, o.option_list, o.group_key, o.group_name, o.group_position,
            o.curated_group_position, o.profile, o.group_min, o.group_max, o.group_free
    )
    select g.modifier_set, g.option_list,
        jsonb_agg(g.document order by g.curated_group_position, g.group_position, g.group_key)
            filter (where g.document is not null),
        array_agg(coalesce(g.group_name, g.group_key) order by g.group_position)
            filter (where not g.can_be_filled),
        sum(g.fill_price)::bigint,
        jsonb_object_agg(g.group_key, g.modifier_ids)
    from option_group g
    group by g.modifier_set, g.option_list;
end;
$$;

comment on function storefront.compose_option_sets is
'For each pair of iiko''s modifier set and a curated option list: what a guest may choose.';
