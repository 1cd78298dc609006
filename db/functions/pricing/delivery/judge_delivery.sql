create function pricing.judge_delivery(
    of_restaurant bigint, address jsonb, moment timestamptz, subtotal numeric, out delivery pricing.delivery
)
language plpgsql stable
as $$
declare
    minute_now integer := pricing.week_minute(
        moment, (select r.timezone from restaurant.restaurant r where r.id = of_restaurant)
    );
    rules pricing.delivery_rule[] := array(
        select r from pricing.find_delivery_rules(of_restaurant, address) r
        order by r.week_minutes @> minute_now desc, r.possible_minutes @> minute_now desc
        fetch first row with ties
    );
    chosen pricing.delivery_rule := (
        select r from unnest(rules) r order by greatest(r.min_total, subtotal), r.fee, r.minutes limit 1
    );
begin
    delivery.zone := chosen.zone;
    delivery.is_in_hours := coalesce(chosen.week_minutes @> minute_now, true);
    delivery.minutes := chosen.minutes;
    delivery.fee := coalesce(chosen.fee, 0);
    delivery.fee_product_id := chosen.fee_product_id;
    delivery.fee_name := chosen.fee_name;
    delivery.is_confirmed := false;
    select coalesce(min(r.min_total), 0),
        min(r.zone) <> max(r.zone) is true and min(r.fee) < max(r.fee) is true
            and pricing.read_position(address) is null
    into delivery.min_total, delivery.is_estimate from unnest(rules) r;
    select r.min_total, r.fee into delivery.cheaper_min_total, delivery.cheaper_fee
    from unnest(rules) r where r.fee < chosen.fee and not delivery.is_estimate
    order by r.min_total, r.fee limit 1;

    delivery.problem := case
        when rules = '{}' then (
            select 'OUTSIDE_ZONE' from iiko_import.own_delivery_rule r
            where r.restaurant_id = of_restaurant limit 1
        )
        -- Where only our reading of the days says no, iiko decides.
        when not chosen.possible_minutes @> minute_now then 'NO_DELIVERY_NOW'
        when chosen.fee is null then 'DELIVERY_SETUP'
        when subtotal < chosen.min_total then 'BELOW_MINIMUM'
    end;
end;
$$;

comment on function pricing.judge_delivery is
'A delivery by the imported rules: the cheapest that the cart reaches, or else the nearest one.';
