create function catalog.find_missing_causes(of_restaurant bigint, items catalog.sold_item[])
returns setof catalog.incident_cause
language sql stable
as $$
    with lost as materialized (
        select i as item, null::jsonb as stand_in from unnest(items) i
        where i.problem_code = 'MISSING' and i.grace_ends_at <= now() and i.stands_in_for is null
        union all
        select * from catalog.items_with_stand_ins(of_restaurant, items)
    ),
    candidate as materialized (
        select x.about, jsonb_agg(
            x.snapshot || jsonb_build_object('confidence', x.confidence, 'reason', x.reason)
            order by x.confidence desc, x.snapshot
        ) as listed
        from (
            select 'variant ' || r.variant_id, r.confidence, r.reason, r.snapshot
            from catalog.dish_replacements(of_restaurant) r
            union all
            select 'modifier ' || r.lost_id, r.confidence, r.reason, r.snapshot
            from catalog.modifier_replacements(of_restaurant) r
        ) x (about, confidence, reason, snapshot)
        where exists (select from lost)
        group by x.about
    )
    select 'MISSING ' || catalog.cause_subject_key(l.item), case
            when c.listed is not null then 'POSSIBLE_REPLACEMENT'
            when (l.item).role = 'DISH' and exists (
                select from iiko_import.dish d
                where (d.restaurant_id, d.dish_id) = (of_restaurant, (l.item).item_id)
                    and d.state <> 'MISSING'
            ) then 'SIZE_MISSING'
            else 'ITEM_MISSING'
        end, l.item, (l.item).problem_since,
        jsonb_build_object('candidates', coalesce(c.listed, '[]'))
            || case when l.stand_in is null then '{}' else jsonb_build_object('stand_in', l.stand_in) end
    from lost l left join candidate c on c.about = catalog.cause_subject_key(l.item);
$$;

comment on function catalog.find_missing_causes is
'The items that have left a restaurant''s menu, past their grace or with a stand-in, and their candidates.';
