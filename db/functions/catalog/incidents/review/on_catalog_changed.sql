create function catalog.on_catalog_changed()
returns void
language sql
as $$
    select platform.publish('review_due', jsonb_build_object('restaurant_id', troubled.restaurant_id))
    from (
        select x.restaurant_id from catalog.incident_restaurant x where x.cleared_at is null
        union
        select r.restaurant_id from catalog.resolved_variant r
        where (r.state <> 'OK' or r.stands_in_for is not null) and r.restaurant_id = any(array(
            select distinct d.restaurant_id from iiko_import.dish d where d.state <> 'OK'
        ))
        union
        select m.restaurant_id from iiko_import.modifier m
        join catalog.option_iiko_binding b on b.modifier_id = m.modifier_id and b.replaced_by is null
        where m.state <> 'OK'
        union
        select f.restaurant_id from iiko_import.current_till_refusal f
        union
        -- A rebind or an alias may bring a group that no option fills.
        select d.restaurant_id from jsonb_array_elements(catalog.published_blockers()) b
        join catalog.variant_source s on s.variant_id = (b ->> 'variant_id')::bigint
        join iiko_import.dish d on d.dish_id = s.dish_id
        union
        -- Or another price, which is costly to look for where a review is due anyway.
        select r.id
        from catalog.restaurants_with_new_ids() n (id) join restaurant.public_restaurant r on r.id = n.id
        where case
            when n.id in (
                select x.restaurant_id from catalog.incident_restaurant x where x.cleared_at is null
            ) then false
            else exists (select from catalog.inherited_prices(n.id))
        end
    ) troubled;
$$;

comment on function catalog.on_catalog_changed is 'An edit may end a cause, or make a known problem matter.';
