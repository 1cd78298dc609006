create function catalog.price_sources(of_restaurant bigint)
returns table (
    role text, owner_id bigint, item_id uuid, size_key uuid, price numeric,
    is_serving boolean, is_given_up boolean, successor_id uuid
)
language sql stable
-- Resolved variants are taken for a handful, so each would be compared with every source.
set enable_nestloop = off
as $$
    with resolved as materialized (
        select r.variant_id, r.id, r.dish_id, r.size_id, r.price, r.state, r.stands_in_for
        from catalog.resolved_variant r where r.restaurant_id = of_restaurant
    )
    select 'DISH', s.variant_id, d.dish_id, platform.uuid_key(d.size_id), d.price, d.id = r.id,
        d.state <> 'OK' or (s.variant_id, s.dish_id) in (
            select x.variant_id, x.from_item_id from catalog.rebinding x
            where x.variant_id is not null and x.undone_at is null
        ),
        null::uuid
    from catalog.variant_source s
    join iiko_import.dish d
        on (d.dish_id, platform.uuid_key(d.size_id)) = (s.dish_id, platform.uuid_key(s.size_id))
    join resolved r on r.variant_id = s.variant_id
    where d.restaurant_id = of_restaurant
    union all
    select 'DISH', r.variant_id, r.dish_id, platform.uuid_key(r.size_id), r.price, true, r.state <> 'OK', null
    from resolved r where r.stands_in_for is not null
    union all
    select 'MODIFIER', b.option_id, m.modifier_id, platform.uuid_key(null), m.price, b.replaced_by is null,
        m.state = 'MISSING' or b.is_rebound, b.replaced_by
    from catalog.resolved_modifiers(of_restaurant) b
    join iiko_import.modifier m on m.modifier_id = b.modifier_id and m.restaurant_id = of_restaurant;
$$;

comment on function catalog.price_sources is
'Each id of a variant or option that a restaurant has, and whether its price is the one on sale.';
