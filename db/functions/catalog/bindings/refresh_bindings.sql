create function catalog.refresh_bindings(of_restaurant bigint)
returns void
language sql
as $$
    update catalog.variant_binding b set last_seen_snapshot = catalog.binding_snapshot(d), last_seen_at = now()
    from catalog.product_variant v, catalog.live_dish(v.iiko_dish_id, v.iiko_size_id) d
    where v.id = b.variant_id and d.restaurant_id = of_restaurant
        and b.last_seen_snapshot is distinct from catalog.binding_snapshot(d);
$$;

comment on function catalog.refresh_bindings is
'Follows each bound dish while it lives, and so freezes it after.';
