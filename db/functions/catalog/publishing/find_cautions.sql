create function catalog.find_cautions(product_ids bigint[])
returns table (product_id bigint, rule text, variant_id bigint, group_key text, message text)
language sql stable
as $$
    with variant as materialized (
        select v.id, v.product_id, v.enabled, catalog.variant_name(v) as name
        from catalog.product_variant v where v.product_id = any(product_ids)
    ),
    fee as materialized (
        select v.product_id, min(v.id) as variant_id
        from catalog.fee_variants(array(select x.id from variant x where x.enabled)) f (id)
        join variant v on v.id = f.id
        group by v.product_id
    ),
    free as materialized (
        select v.*, case when exists (
            select from catalog.variant_source s
            join iiko_import.dish d on d.dish_id = s.dish_id and d.size_id is not distinct from s.size_id
            where s.variant_id = v.id and d.price > 0 and d.state <> 'MISSING'
        ) then (
            select platform.say('CAUTION.some_restaurants', jsonb_build_object(
                'restaurant', (select restaurant.titles()) ->> r.id::text
            ))
            from restaurant.restaurant r where r.id = f.restaurant_id
        ) end as place
        from (
            select x.variant_id, min(x.restaurant_id) as restaurant_id
            from catalog.zero_price_variants(array(select v.id from variant v)) x group by x.variant_id
        ) f
        join variant v on v.id = f.variant_id
        where v.product_id not in (select x.product_id from fee x)
    )
    select f.product_id, 'FEE', f.variant_id, null, platform.say('CAUTION.fee') from fee f
    union all
    select v.product_id, 'BY_WEIGHT', min(v.id), null, platform.say('CAUTION.by_weight')
    from variant v
    join catalog.variant_source s on s.variant_id = v.id
    cross join catalog.live_dish(s.dish_id, s.size_id) d
    where v.enabled and d.source_data ? 'is_by_weight' and not d.source_data ? 'weighing'
    group by v.product_id
    union all
    select f.product_id, case when f.enabled then 'FREE' else 'FREE_SIZE_OFF' end, min(f.id), null,
        concat_ws(' ', platform.say(case
            when not f.enabled then 'CAUTION.free_size_off'
            when f.product_id in (select v.product_id from variant v where v.id not in (select id from free))
                then 'CAUTION.free_size'
            else 'CAUTION.free'
        end, jsonb_build_object('size', f.name)), f.place)
    from free f group by 1, 2, 5;
$$;

comment on function catalog.find_cautions is
'What a person should know before publishing these products: FEE, BY_WEIGHT, FREE or FREE_SIZE_OFF.';

grant execute on function catalog.find_cautions to vitrina_admin;
