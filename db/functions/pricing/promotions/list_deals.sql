create function pricing.list_deals(promotion_ids bigint[])
returns storefront.deal[]
language sql stable
as $$
    with till as materialized (
        select s.restaurant_id, s.min_total from pricing.discount_state s where s.state = 'READY'
    )
    select array(
        select (
            r.id,
            array(
                select t.restaurant_id from till t
                where r.restaurants @> t.restaurant_id is not false and t.min_total <= coalesce(r.price, 0)
                order by 1
            ),
            tstzrange(r.starts_at, r.ends_at), tsrange(r.local_starts_at, r.local_ends_at), p.hours,
            r.variants, r.percent, r.amount, r.price, r.slots,
            jsonb_build_object(
                'name', r.name, 'description', p.description,
                'conditions', jsonb_strip_nulls(jsonb_build_object(
                    'service', r.service, 'min_total', nullif(r.min_total, 0),
                    'is_first_order', nullif(r.is_first_order, false), 'birthday_days', r.birthday_days,
                    'uses_per_guest', r.uses_per_guest
                ))
            )
        )::storefront.deal
        from pricing.rule r join pricing.promotion p on p.id = r.id
        where r.id = any(promotion_ids) and r.enabled and r.is_in_menu and r.shortage is null
    );
$$;

comment on function pricing.list_deals is
'What menus are to show of some promotions, and in which restaurants.';
