create function storefront.explain(of_product bigint, of_restaurant bigint)
returns setof storefront.reason
language sql stable security definer
set search_path = ''
as $$
    with source as materialized (
        select r as place, storefront.render_content(of_product) as content
        from restaurant.restaurant r where r.id = of_restaurant
    ),
    offer as materialized (
        select o.variants
        from source s, storefront.make_offer(s.content, storefront.current_prices(of_restaurant), now()) o
    ),
    closed as (
        select v.variant_id, hours.code as reason, lower(gap) as since, upper(gap) as until
        from source s
        cross join unnest((table offer)) v
        cross join storefront.sale_times((s.content).products[1].sale_days, (s.place).timezone) days
        cross join lateral (values
            ('NOT_YET_ON_SALE', multirange(days)),
            ('NO_LONGER_ON_SALE', multirange(days)),
            ('OUT_OF_HOURS', v.open_times),
            ('UNPLACED', (
                select range_agg(storefront.item_times(i, (s.place).timezone))
                from unnest((s.content).items) i where i.product_id = of_product
            )),
            ('OUT_OF_IIKO_HOURS', v.iiko_times)
        ) hours (code, open_times)
        cross join unnest('{(,)}' - hours.open_times) gap
        where gap @> now()
    ),
    suggested as materialized (
        select x.variant_id, min(x.suggestion_id) as id
        from catalog.suggest_dishes() x
        join iiko_import.dish d on (d.restaurant_id, d.dish_id) = (of_restaurant, (x.dish).dish_id)
            and d.size_id is not distinct from (x.dish).size_id and d.state <> 'MISSING'
        where x.product_id = of_product
        group by x.variant_id
    )
    select v.variant_id, code,
        concat_ws(' ', platform.say('WHY_NOT.' || lower(code)), h.reason, platform.say(
            case when code = 'REQUIRED_GROUP_EMPTY' then 'WHY_NOT.unfillable_groups' end,
            jsonb_build_object('groups', array_to_string(v.unfillable_groups, ', '))
        )),
        case code
            when 'NEVER_IMPORTED' then edit.since
            when 'UNPLACED' then coalesce(greatest(closed.since, edit.since), (s.place).created_at)
            else coalesce(h.hidden_at, closed.since, imported.since, edit.since, (s.place).created_at)
        end,
        coalesce(h.ends_at, closed.until, case when code = 'REJECTED_BY_IIKO' then (
            select d.refused_until from iiko_import.dish d where d.id = v.imported_dish_id
        ) end),
        -- Who works at head office is not a franchisee's business.
        case
            when imported.since is not null then 'iiko'
            when code = 'NEVER_IMPORTED' and edit.since is null then null
            when coalesce(h.hidden_by, edit.author) is null then 'system'
            when platform.context('scope') <> 'all' and h.is_by_head_office is not false and not exists (
                select from iam.admin_user u
                where u.email = edit.author and platform.is_in_scope(u.franchisee_id)
            ) then 'head office'
            else coalesce(h.hidden_by, edit.author)
        end,
        imported.run_id,
        -- Suggestions are costly, so they are made only if this is reached.
        case when code in ('NEVER_IMPORTED', 'MISSING_TOO_LONG') then (
            select x.id from suggested x where x.variant_id = v.variant_id
        ) end
    from source s
    cross join unnest((table offer)) v
    cross join unnest(v.reasons) with ordinality listed (code, place)
    left join catalog.hiding h
        on code = 'HIDDEN_HERE' and (h.product_id, h.restaurant_id) = (of_product, of_restaurant)
    left join closed on (closed.variant_id, closed.reason) = (v.variant_id, code)
    left join storefront.find_causing_edit(code, v, s.place) edit on true
    -- Where an edit and an import can each be the cause, the later one is named.
    left join storefront.find_causing_import(code, v.imported_dish_id) imported
        on imported.since > edit.since is not false
    union all
    select null, 'NO_VARIANT', platform.say('WHY_NOT.no_variant'), p.updated_at, null, null, null, null
    from catalog.product p, offer o where p.id = of_product and o.variants = '{}'
    order by 1, 4;
$$;

comment on function storefront.explain is 'Every reason against each variant of a product in a restaurant.';

grant execute on function storefront.explain to vitrina_staff;
