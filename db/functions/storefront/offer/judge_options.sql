create function storefront.judge_options(
    content storefront.content, prices storefront.price_list,
    option_sets integer[], modifier_sets integer[], option_lists integer[]
)
returns storefront.offered_option[]
language plpgsql stable
as $$
declare
    bindings storefront.content_binding[] := storefront.option_bindings(content, prices.restaurant_id);
    alcohol_ids bigint[] := array(select o.id from unnest(content.options) o where o.document ? 'is_alcohol');
begin
    return array(
        with stop as (
            select m.modifier_set, m.modifier_id, min(s.balance) as balance
            from unnest(prices.modifiers) m join iiko_import.stop s
                on iiko_import.stop_applies(s.item_id, s.size_id, m.modifier_id, m.size_id)
            where s.restaurant_id = prices.restaurant_id group by 1, 2
        ),
        link as (
            select m.*, wanted.option_set, b.option_id, b.position as curated_position, b.is_replaced,
                coalesce(g.position, 0) as curated_group_position, g.name as curated_group_name, s.balance,
                is_curated, is_curated and m.is_sellable and s.balance < 1 is not true
                    and b.option_id <> all(alcohol_ids) as is_available
            from unnest(option_sets, modifier_sets, option_lists) wanted (option_set, modifier_set, list)
            join unnest(prices.modifiers) m on m.modifier_set = wanted.modifier_set
            left join unnest(bindings) b on (b.option_list, b.modifier_id) = (wanted.list, m.modifier_id)
            left join stop s on (s.modifier_set, s.modifier_id) = (m.modifier_set, m.modifier_id)
            left join unnest(content.groups) g on g.group_key = m.group_key
            cross join lateral (
                select b.option_id is not null and not m.is_hidden and g.is_hidden is not true
            ) x (is_curated)
        ),
        -- An option bound to several modifiers shows once in a group.
        option as (
            select l.*, l.is_curated and 1 = row_number() over (
                    partition by l.option_set, l.group_key, l.option_id
                    order by l.is_curated desc, l.is_ok desc, l.is_replaced, l.is_available desc, l.position
                ) as is_offered,
                least(l.max, case when l.is_available then floor(l.balance) end) as most
            from link l
        )
        select (o.option_set,
            row_number() over (
                order by o.option_set, o.curated_group_position, o.group_position, o.group_key,
                    o.curated_position, o.position, o.option_id
            ),
            o.option_id, o.price, o.min, o.most, least(o.by_default, o.most), o.free, o.group_min,
            greatest(o.group_min, coalesce(nullif(o.group_max, 0), sum(o.max) filter (where o.is_offered)
                over (partition by o.option_set, o.group_key))),
            o.group_free, o.group_max <> 0, o.is_offered, o.is_offered and o.is_available, o.modifier_id,
            o.group_key, coalesce(o.curated_group_name, o.group_name), named.name, o.balance,
            o.is_independent, o.is_splittable
        )::storefront.offered_option
        from option o left join unnest(content.options) named on named.id = o.option_id
    );
end;
$$;

comment on function storefront.judge_options is
'For each set, which pairs iiko''s modifiers with a curated list: every modifier, offered or not.';
