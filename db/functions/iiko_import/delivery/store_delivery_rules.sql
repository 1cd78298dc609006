create function iiko_import.store_delivery_rules(of_restaurant bigint)
returns void
language sql
as $$
    delete from iiko_import.delivery_zone z where z.restaurant_id = of_restaurant;
    delete from iiko_import.delivery_rule r where r.restaurant_id = of_restaurant;

    insert into iiko_import.delivery_zone (restaurant_id, position, name, area)
    select of_restaurant, z.number, z.item ->> 'name', area
    from iiko_import.order_terms t, jsonb_array_elements(t.zones) with ordinality z (item, number),
        iiko_import.read_polygon(z.item -> 'coordinates') area
    where t.restaurant_id = of_restaurant and area is not null;

    insert into iiko_import.delivery_rule (
        restaurant_id, position, terminal_group_id, zone, is_drawn, days, from_minute, to_minute,
        week_minutes, possible_minutes, min_total, minutes, fee_product_id
    )
    select of_restaurant, row_number() over (order by x.number), r.terminal_group_id, r.zone,
        exists (
            select from iiko_import.delivery_zone z where (z.restaurant_id, z.name) = (of_restaurant, r.zone)
        ) and not t.zones @> jsonb_build_array(jsonb_build_object('name', r.zone, 'has_addresses', true)),
        r.days, r.from_minute, r.to_minute, r.week_minutes, r.possible_minutes, r.min_total, r.minutes,
        r.fee_product_id
    from iiko_import.order_terms t, iiko_import.own_restrictions(of_restaurant, t.restrictions) x,
        iiko_import.read_delivery_rule(t.restrictions, x.item) r
    where t.restaurant_id = of_restaurant;
$$;

comment on function iiko_import.store_delivery_rules is
'Makes a restaurant''s zones and rules anew from what iiko last listed.';
