create function storefront.judge_variants(content storefront.content, prices storefront.price_list)
returns storefront.verdict[]
language plpgsql stable
set enable_nestloop = off
set plan_cache_mode = force_generic_plan
as $$
declare
    zone text := (select r.timezone from restaurant.restaurant r where r.id = prices.restaurant_id);
    verdicts storefront.verdict[];
begin
    with dish as materialized (
        select r.variant_id, r.id, r.dish_id, r.size_id, r.is_hidden, r.state, r.off_sale_at, r.rejected_at
        from catalog.resolved_variant r where r.restaurant_id = prices.restaurant_id
    ),
    stop as (
        select d.variant_id, min(s.balance) as balance
        from dish d join iiko_import.stop s on s.item_id = d.dish_id
        where s.restaurant_id = prices.restaurant_id and (s.size_id is null or s.size_id = d.size_id)
        group by d.variant_id
    ),
    curated as materialized (select * from storefront.product_times(content, zone)),
    -- Few variants have a schedule in iiko, and those share it, so each is worked out once.
    schedule as materialized (
        select s.variant_ids, in_iiko @> now() as is_open,
            storefront.never_overlap(s.open_times, in_iiko) as is_never_open,
            jsonb_build_object('hours', storefront.weekly_hours(s.open_times * in_iiko, zone)) as document
        from (
            select t.open_times, priced.document -> 'hours' as hours, array_agg(v.id) as variant_ids
            from unnest(prices.dishes) priced
            join dish d on d.id = priced.id
            join unnest(content.variants) v on v.id = d.variant_id
            join curated t on t.id = v.product_id
            where priced.document -> 'hours' <> 'null'
            group by 1, 2
        ) s, catalog.open_times(s.hours, zone) in_iiko
    )
    select array(
        select (v.id, p.id, v.position, d.id, priced.modifier_set, p.option_list,
            array_remove(array[
                case when not exists (
                    select from restaurant.public_restaurant r where r.id = prices.restaurant_id
                ) then 'RESTAURANT_OFF' end,
                nullif(p.status, 'PUBLISHED'),
                case when p.is_secret then 'SECRET' when not t.is_placed then 'UNPLACED' end,
                case when not v.enabled then 'VARIANT_DISABLED' end,
                case when p.id in (
                    select x.product_id from catalog.hiding x where x.restaurant_id = prices.restaurant_id
                ) then 'HIDDEN_HERE' end,
                case when d.id is null then 'NEVER_IMPORTED' when d.is_hidden then 'HIDDEN_IN_IIKO' end,
                case when d.rejected_at is not null then 'REJECTED_BY_IIKO'
                    when d.off_sale_at <= now() then d.state || '_TOO_LONG' end,
                case when not t.open_times @> now() then 'OUT_OF_HOURS' end,
                case when h.is_never_open then 'NEVER_IN_IIKO_HOURS'
                    when not h.is_open then 'OUT_OF_IIKO_HOURS' end,
                case when s.balance <= 0 then 'STOPPED' end,
                case when priced.lacks_a_group then 'REQUIRED_GROUP_EMPTY' end
            ], null),
            priced.price, priced.texts,
            priced.document - 'hours' || coalesce(h.document, '{}') || v.document || jsonb_build_object(
                'max_quantity', case when s.balance > 0 then s.balance end,
                'weight', case when v.weight is null then priced.document -> 'weight' else jsonb_build_object(
                    'value', trim_scale(v.weight),
                    'unit', coalesce(priced.document #>> '{weight,unit}', 'GRAM')
                ) end
            )
        )::storefront.verdict
        from unnest(content.variants) v
        join unnest(content.products) p on p.id = v.product_id
        join curated t on t.id = p.id
        left join dish d on d.variant_id = v.id
        left join unnest(prices.dishes) priced on priced.id = d.id
        left join stop s on s.variant_id = v.id
        left join (select x.*, unnest(x.variant_ids) as variant_id from schedule x) h on h.variant_id = v.id
    ) into verdicts;
    return verdicts;
end;
$$;

comment on function storefront.judge_variants is
'Every reason against each variant that its options do not decide.';
