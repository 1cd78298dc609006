create function iiko_import.record_till_refusal(
    of_restaurant bigint, dish_ids bigint[], occurrence_ids bigint[]
)
returns void
language sql
as $$
    delete from iiko_import.till_refusal f where f.restaurant_id = of_restaurant and f.ends_at <= now();

    insert into iiko_import.till_refusal (restaurant_id, item_id, imported_dish_id, occurrence_id, ends_at)
    select r.id, i.*, ((now() at time zone r.timezone)::date + 1)::timestamp at time zone r.timezone
    from restaurant.restaurant r, (
        select d.dish_id, d.id, null::bigint from iiko_import.imported_dish d where d.id = any(dish_ids)
        union all
        select m.modifier_id, null, o.id
        from iiko_import.imported_dish_modifier o
        join iiko_import.imported_modifier m on m.id = o.imported_modifier_id
        where o.id = any(occurrence_ids)
    ) i
    where r.id = of_restaurant
    on conflict do nothing;
$$;

comment on function iiko_import.record_till_refusal is
'Takes dishes, and modifiers on dishes, off sale until the restaurant''s next day.';
