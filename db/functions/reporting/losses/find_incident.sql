create function reporting.find_incident(
    of_restaurant bigint, of_variant bigint, off_sale_cause text, during tstzrange
)
returns bigint
language sql stable
as $$
    select i.id
    from catalog.incident_restaurant x join catalog.binding_incident i on i.id = x.incident_id
    where off_sale_cause <> 'STOPPED' and x.restaurant_id = of_restaurant
        and x.since <= upper(during) and (x.cleared_at is null or x.cleared_at >= lower(during))
        and case
            -- Staff may answer any incident with "stop selling here now".
            when off_sale_cause = 'HIDDEN_HERE' then i.variant_id = of_variant and i.severity <> 'INFO'
            when x.type in ('NAME_CHANGED', 'DESCRIPTION_CHANGED', 'PRICE_JUMP', 'ITEM_RESTORED') then false
            when i.variant_id is not null then i.variant_id = of_variant
                and (x.type = 'REQUIRED_GROUP_EMPTY') = (off_sale_cause = 'REQUIRED_GROUP_EMPTY')
            else off_sale_cause = 'REQUIRED_GROUP_EMPTY' and exists (
                select from storefront.offered_variant v
                join iiko_import.dish_modifier m on m.imported_dish_id = v.imported_dish_id
                where (v.restaurant_id, v.variant_id) = (of_restaurant, of_variant)
                    and m.modifier_id = i.iiko_item_id and (m.group_min_quantity > 0 or m.min_quantity > 0)
            )
        end
    order by i.id desc limit 1;
$$;

comment on function reporting.find_incident is
'The incident behind a variant''s time off sale: its own, or that of a modifier which it requires.';
