create function ordering.take_refused_off_sale(
    of_restaurant bigint, items ordering.refused_item[], words text
)
returns void
language sql
as $$
    with item as materialized (
        select i.*, strpos(lower(words), i.size_id::text) > 0 as is_size_named,
            ordering.mention_strength(words, i.dish_id, d.name) > 1 and i.dish_id <> i.modifier_id
                -- A modifier may have the very name of its dish.
                and (strpos(lower(words), i.dish_id::text) > 0 or d.name <> m.name) as is_dish_named
        from unnest(items) i
        join iiko_import.dish d on d.id = i.imported_dish_id
        left join iiko_import.modifier m on (m.restaurant_id, m.modifier_id) = (of_restaurant, i.modifier_id)
    )
    select iiko_import.record_till_refusal(
        of_restaurant,
        -- An id stands for every size of a dish, unless the refusal is about a size.
        array(
            select d.id from item i
            join iiko_import.dish d on (d.restaurant_id, d.dish_id) = (of_restaurant, i.dish_id)
            where i.modifier_id is null and case
                when exists (select from item x where x.dish_id = i.dish_id and x.is_size_named)
                    then d.id = i.imported_dish_id and i.is_size_named
                -- A size that the menu has withdrawn explains the refusal, so the listed ones stay.
                else d.id = i.imported_dish_id
                    or i.is_named_by_id and (i.is_listed or d.state <> 'OK') and words !~* '\msize\M'
            end
        ),
        -- And for a modifier on every dish, unless the refusal names the dish too.
        array(
            select o.id from item i
            join iiko_import.dish_modifier o
                on (o.restaurant_id, o.modifier_id) = (of_restaurant, i.modifier_id)
            where case
                when exists (select from item x where x.modifier_id = i.modifier_id and x.is_dish_named)
                    then o.dish_id = i.dish_id and i.is_dish_named
                else o.dish_id = i.dish_id or i.is_named_by_id
            end
        )
    );
    select storefront.rebuild(of_restaurant, with_prices => true);
$$;

comment on function ordering.take_refused_off_sale is
'Stops selling these items in this transaction, so that the very next quote refuses them.';
