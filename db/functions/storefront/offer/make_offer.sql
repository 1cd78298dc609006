create function storefront.make_offer(
    content storefront.content, prices storefront.price_list, moment timestamptz
)
returns storefront.offer
language plpgsql stable
-- The planner takes every array for ten rows, and would join thousands to thousands in nested loops.
set enable_nestloop = off
-- With that off, it can no longer tell that planning each call anew gains nothing.
set plan_cache_mode = force_generic_plan
as $$
declare
    place_id bigint := prices.restaurant_id;
    zone text := (select r.timezone from restaurant.restaurant r where r.id = place_id);
    city text := (select catalog.fold_text(r.city) from restaurant.restaurant r where r.id = place_id);
    today date := (moment at time zone coalesce(zone, 'UTC'))::date;
    is_public boolean := exists (select from restaurant.public_restaurant r where r.id = place_id);
    sells_halves boolean := not exists (
        select from iiko_import.halving h where h.restaurant_id = place_id and h.pricing = 'OTHER'
    );
    offer storefront.offer;
begin
    with dish as materialized (
        select r.variant_id, r.id, r.dish_id, r.size_id, r.is_hidden, r.state, r.off_sale_at, r.rejected_at
        from catalog.resolved_variant r where r.restaurant_id = place_id
        union all
        select r.variant_id, r.id, r.dish_id, r.size_id, r.is_hidden, r.state, r.off_sale_at, r.rejected_at
        from storefront.planned_dishes(place_id) r
    ),
    stop as (
        select d.variant_id, min(s.balance) as balance
        from dish d join iiko_import.stop s
            on iiko_import.stop_applies(s.item_id, s.size_id, d.dish_id, d.size_id)
        where s.restaurant_id = place_id group by d.variant_id
    ),
    -- Few dishes have a schedule in iiko, and those share it, so each is worked out once.
    schedule as materialized (
        select s.hours, catalog.open_times(s.hours, zone, moment) as times
        from (select distinct d.hours from unnest(prices.dishes) d where d.hours is not null) s
    ),
    variant as materialized (
        select v.id, v.product_id, p.name as product_name, coalesce(v.name, priced.name) as name,
            d.id as imported_dish_id, d.dish_id, d.size_id, priced.price, s.balance, p.max_per_order,
            (d.state <> 'MISSING' and not d.is_hidden) is true as is_listed,
            p.is_sold_alone, t.open_times, in_iiko.times as iiko_times, priced.lacks_a_group,
            priced.modifier_set, p.option_list, weighed.sold_by,
            case when sells_halves and priced.half_schema is not null
                then storefront.half_key(priced.half_schema, d.size_id, v.document ->> 'axis_value')
            end as half_key,
            dense_rank() over (order by priced.modifier_set, p.option_list)::integer as option_set,
            array[
                case when not is_public then 'RESTAURANT_OFF' end,
                nullif(p.status, 'PUBLISHED'),
                case when p.is_secret then 'SECRET' when not t.is_placed then 'UNPLACED' end,
                case when not v.enabled then 'VARIANT_DISABLED' end,
                case when today < lower(p.sale_days) then 'NOT_YET_ON_SALE'
                    when today >= upper(p.sale_days) then 'NO_LONGER_ON_SALE' end,
                case when storefront.is_among(p.hidden_in, place_id, city) then 'HIDDEN_IN_PLACE'
                    when not storefront.is_among(p.only_in, place_id, city) then 'SOLD_ELSEWHERE' end,
                case when p.is_alcohol then 'ALCOHOL' end,
                case when p.id in (
                    select h.product_id from catalog.hiding h
                    where h.restaurant_id = place_id and h.ends_at > moment is not false
                ) then 'HIDDEN_HERE' end,
                case when d.id is null then 'NEVER_IMPORTED' when d.is_hidden then 'HIDDEN_IN_IIKO' end,
                case when d.rejected_at is not null then 'REJECTED_BY_IIKO'
                    when d.off_sale_at <= moment then d.state || '_TOO_LONG' end,
                case when not t.open_times @> moment then 'OUT_OF_HOURS' end,
                case when storefront.never_overlap(t.open_times, in_iiko.times) then 'NEVER_IN_IIKO_HOURS'
                    when not in_iiko.times @> moment then 'OUT_OF_IIKO_HOURS' end,
                case when s.balance < coalesce((weighed.sold_by).min, 1) then 'STOPPED' end
            ] as reasons
        from unnest(content.variants) v
        join unnest(content.products) p on p.id = v.product_id
        join storefront.product_times(content, zone, moment) t on t.id = p.id
        left join dish d on d.variant_id = v.id
        left join unnest(prices.dishes) priced on priced.id = d.id
        left join stop s on s.variant_id = v.id
        left join schedule in_iiko on in_iiko.hours = priced.hours
        cross join lateral (
            select case when priced.weighing is not null
                then catalog.make_sold_by(priced.weighing, v.min_quantity, v.quantity_step) end
        ) weighed (sold_by)
    ),
    judged (options) as materialized (
        select storefront.judge_options(
            content, prices, array_agg(x.option_set), array_agg(x.modifier_set), array_agg(x.option_list)
        )
        from (select distinct v.option_set, v.modifier_set, v.option_list from variant v) x
    )
    select place_id, moment,
        array(
            select (place_id, v.id, v.product_id, v.product_name, v.name, v.imported_dish_id, v.dish_id,
                v.size_id, v.is_listed, v.price, v.price + coalesce(g.fill_price, 0), v.balance,
                storefront.limit_per_order(v.max_per_order, v.price + coalesce(g.fill_price, 0)),
                v.is_sold_alone, v.option_set, v.open_times, v.iiko_times, g.unfillable_groups,
                array_remove(v.reasons || case
                    when v.lacks_a_group or g.unfillable_groups is not null then 'REQUIRED_GROUP_EMPTY'
                end, null),
                v.sold_by, v.half_key
            )::storefront.offered_variant
            from variant v
            left join storefront.judge_required_groups(storefront.share_balances((table judged))) g
                on g.option_set = v.option_set
        ),
        array(select o from unnest((table judged)) o where o.is_offered)
    into offer;
    return offer;
end;
$$;

comment on function storefront.make_offer is
'The one judge of what is on sale. Hours, dates and expiries are read for the moment; stops and the '
'till''s refusals are taken as they stand now.';
