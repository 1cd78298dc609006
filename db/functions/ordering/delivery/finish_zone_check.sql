create function ordering.finish_zone_check(started jsonb, outcome jsonb)
returns void
language sql
as $$
    update pricing.address_check c set is_over = true, rest_until = now() + ordering.asked_pause(outcome)
    where c.id = started::bigint;

    update pricing.address_check c
    set (answered_at, refusal, words, min_total, zones, fee_product_id, minutes, location) = (
        select now(), v.refusal, v.words, v.min_total, v.zones, v.fee_product_id, v.minutes, v.location
        from restaurant.restaurant r,
            ordering.read_zone_verdict(r.id, r.iiko_terminal_group_id, outcome -> 'reply') v
        where r.id = c.restaurant_id
    )
    where c.id = started::bigint and jsonb_typeof(outcome #> '{reply,isAllowed}') = 'boolean';
$$;

comment on function ordering.finish_zone_check is
'Keeps iiko''s verdict on an address. Without one, the imported rules stand until the order is placed.';
