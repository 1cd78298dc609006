create function iiko_import.lift_item_rejection(of_restaurant bigint, is_modifier boolean, lifted_id uuid)
returns void
language sql
as $$
    select from iiko_import.menu_state m where m.restaurant_id = of_restaurant for no key update;

    delete from iiko_import.till_refusal f
    where (f.restaurant_id, f.item_id, f.occurrence_id is not null) = (of_restaurant, lifted_id, is_modifier);

    update iiko_import.imported_dish d set rejected_at = null
    where not is_modifier and (d.restaurant_id, d.dish_id) = (of_restaurant, lifted_id)
        and d.rejected_at is not null;

    update iiko_import.imported_dish_modifier o set rejected_at = null
    from iiko_import.imported_modifier m
    where is_modifier and m.id = o.imported_modifier_id
        and (m.restaurant_id, m.modifier_id) = (of_restaurant, lifted_id) and o.rejected_at is not null
        and o.imported_dish_id = any(array(
            select d.id from iiko_import.imported_dish d where d.restaurant_id = of_restaurant
        ));
$$;

comment on function iiko_import.lift_item_rejection is
'Forgets that the till refused a dish, in any of its sizes, or a modifier.';
