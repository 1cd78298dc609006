create function catalog.restaurants_losing_option(of_option bigint, removed_ids uuid[])
returns bigint[]
-- Strict, so that an edit that unbinds nothing does not hold the edit lock for a search.
language sql stable strict
as $$
    with bound as materialized (
        select array(
            select b.modifier_id from catalog.option_iiko_binding b where b.option_id = of_option
        ) as ids
    ),
    place as materialized (
        select distinct m.restaurant_id from iiko_import.modifier m
        -- One that went missing long ago, as after a rebind, is not worth a look at every dish.
        where m.modifier_id = any(removed_ids) and (
            m.state <> 'MISSING'
            or m.problem_since > now() - (select platform.setting_value('missing_grace')::interval)
        )
    ),
    -- One restaurant at a time, so that the dishes of the others are not read.
    offered as materialized (
        select p.restaurant_id, o.*
        from bound, place p, lateral (
            select x.dish_id, platform.uuid_key(x.size_id) as size_key, (x.state = 'OK')::integer as is_live,
                x.modifier_id <> all(bound.ids) as is_removed
            from iiko_import.dish_modifier x
            where x.restaurant_id = p.restaurant_id and x.modifier_id = any(removed_ids || bound.ids)
                and not x.is_hidden
                and (x.state = 'OK' or x.off_sale_at > now()
                    and (x.state = 'INVALID' or x.grace_ends_at > now()))
            offset 0
        ) o
    )
    select array(
        select distinct o.restaurant_id from offered o
        where (o.dish_id, o.size_key) in (
            select s.dish_id, platform.uuid_key(s.size_id) from catalog.product_option po
            join catalog.product_variant v on v.product_id = po.product_id
            join catalog.variant_source s on s.variant_id = v.id
            where po.option_id = of_option
        )
        -- Its modifiers may be for different dishes, so another stands in only on the same dish.
        group by o.restaurant_id, o.dish_id, o.size_key
        having max(o.is_live) filter (where o.is_removed)
            > coalesce(max(o.is_live) filter (where not o.is_removed), -1)
    );
$$;

comment on function catalog.restaurants_losing_option is
'The restaurants where some product has lost an option, now that these modifiers are unbound from it.';

grant execute on function catalog.restaurants_losing_option to vitrina_admin;
