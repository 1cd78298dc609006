create function storefront.judge_required_groups(options storefront.offered_option[])
returns table (option_set integer, fill_price bigint, unfillable_groups text[])
language sql stable
as $$
    select g.option_set, sum(paid.price)::bigint,
        array_agg(g.name order by g.position) filter (where not g.can_be_filled)
    from (
        select o.option_set, min(o.position) as position, coalesce(o.group_name, o.group_id) as name,
            catalog.can_fill_group(
                o.group_min, min(o.group_max) filter (where o.has_group_max),
                array_agg(o.min), array_agg(case when o.is_available then o.max else 0 end)
            ) as can_be_filled,
            storefront.cheapest_fill(array_agg(o) filter (where o.is_offered)) as fill
        from unnest(options) o
        group by o.option_set, o.group_id, o.group_name, o.group_min
        having o.group_min > 0 or max(o.min) > 0
    ) g, lateral (
        select coalesce(sum((u.option).price * (u.quantity - u.free)), 0) from storefront.free_units(g.fill) u
    ) paid (price)
    group by g.option_set;
$$;

comment on function storefront.judge_required_groups is
'For each set that requires a choice: the least that it costs, and the groups that cannot be filled.';
