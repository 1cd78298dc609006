create function catalog.find_blockers(product_ids bigint[], compared_ids bigint[] default null)
returns table (product_id bigint, rule text, variant_id bigint, group_key text, message text)
language sql stable
as $$
    with recursive variant as materialized (
        select * from catalog.product_variant v where v.product_id = any(product_ids) and v.enabled
    ),
    compared as materialized (select v.id from variant v where v.product_id = any(compared_ids) is not false),
    -- Restaurants that require the same groups of a dish are judged by one of them. Each step jumps
    -- through an index to the next such set of groups, so the cost does not grow with the chain.
    step (variant_id, item_id, size_key, groups_hash, dish_id) as (
        select s.variant_id, s.dish_id, platform.uuid_key(s.size_id), '-9223372036854775808'::bigint, null::bigint
        from compared v join catalog.variant_source s on s.variant_id = v.id
        union all
        select s.variant_id, s.item_id, s.size_key, following.required_groups_hash, following.id
        from step s, lateral (
            select d.required_groups_hash, d.id from iiko_import.dish d
            where d.dish_id = s.item_id and platform.uuid_key(d.size_id) = s.size_key
                and d.required_groups_hash > s.groups_hash and d.state <> 'MISSING'
            order by d.required_groups_hash, d.id limit 1
        ) following
    ),
    sample as materialized (select s.variant_id, s.dish_id from step s where s.dish_id is not null)
    select p.id, 'NO_ACTIVE_VARIANT', null::bigint, null, platform.say('CHECKLIST.no_active_variant')
    from unnest(product_ids) p (id) where p.id not in (select v.product_id from variant v)
    union all
    select v.product_id, 'VARIANT_NOT_IN_IIKO', v.id, null,
        platform.say('CHECKLIST.variant_not_in_iiko', jsonb_build_object('variant', catalog.variant_name(v)))
    from catalog.product_variant v
    where v.id in (select x.id from compared x except select s.variant_id from sample s)
    union all
    select p.id, 'NO_ACTIVE_CATEGORY', null, null, platform.say('CHECKLIST.no_active_category')
    from catalog.product p
    where p.id = any(product_ids) and not p.is_secret
        and p.id not in (select x.product_id from catalog.placement x)
    union all
    select p.id, 'NEVER_OPEN', null, null, platform.say('CHECKLIST.never_open')
    from catalog.product p
    join catalog.placement x on x.product_id = p.id
    -- All hours are read in one restaurant's zone, so any zone shows whether they overlap.
    join (
        select c.id, catalog.open_times(c.hours, 'UTC') * catalog.open_times(parent.hours, 'UTC') as times
        from catalog.category c left join catalog.category parent on parent.id = c.parent_id
        offset 0
    ) category on category.id = x.category_id
    where p.id = any(product_ids)
    group by p.id having not range_agg(category.times) && catalog.open_times(p.hours, 'UTC')
    union all
    select p.id, 'NO_MAIN_IMAGE', null, null, platform.say('CHECKLIST.no_main_image')
    from unnest(product_ids) p (id)
    where (select platform.setting_value('require_image')::boolean) and not exists (
        select from catalog.product_image i
        where i.product_id = p.id and i.role = 'MAIN' and i.variant_id is null
    )
    union all
    select v.product_id, 'REQUIRED_GROUP_EMPTY', v.id, e.group_key,
        platform.say(case
            when min(e.group_name) is null then 'CHECKLIST.nameless_group_empty'
            when bool_or(e.has_choices) then 'CHECKLIST.group_unattached'
            else 'CHECKLIST.group_empty'
        end, jsonb_build_object('group', min(e.group_name)))
    from (
        select array_agg(s.variant_id) as variants, array_agg(s.dish_id) as dishes
        from sample s
    ) required
    cross join catalog.empty_required_groups(required.variants, required.dishes) e
    join variant v on v.id = e.variant_id
    group by v.product_id, v.id, e.group_key;
$$;

comment on function catalog.find_blockers is
'The checklist: each rule that these products break. A constraint sees to the slug.
Comparing with iiko''s menus takes most of the time, and can be limited to some products.';

grant execute on function catalog.find_blockers to vitrina_admin;
