create function catalog.settle_aliases(steps catalog.change[])
returns void
language sql
as $$
    delete from catalog.variant_alias a using catalog.product_variant v
    where a.id = any(array(select s.entity_id::bigint from unnest(steps) s)) and v.id = a.variant_id
        and v.iiko_dish_id = a.iiko_dish_id and v.iiko_size_id is not distinct from a.iiko_size_id;
$$;

comment on function catalog.settle_aliases is
'Drops an alias that a rebind has since made its variant''s own dish.';
