create function ordering.removed_defaults(of_product bigint, of_dish bigint, kept pricing.quote_option[])
returns text[]
language plpgsql stable
as $$
begin
    return (
        select coalesce(array_agg(m.name order by m.group_position, m.position), '{}')
        from iiko_import.dish_modifier m
        left join catalog.stand_in_modifier s
            on (s.restaurant_id, s.modifier_id) = (m.restaurant_id, m.modifier_id)
        -- What a guest is never shown, such as a box, is not the guest's to remove.
        join catalog.option_iiko_binding b on b.modifier_id = coalesce(s.lost_id, m.modifier_id)
        join catalog.option o on o.id = b.option_id and o.enabled
        join catalog.product_option p on (p.product_id, p.option_id) = (of_product, o.id) and p.enabled
        where m.imported_dish_id = of_dish and m.default_quantity > 0
            and m.state <> 'MISSING' and not m.is_hidden
            and not exists (
                select from catalog.modifier_group_profile g
                where g.group_key = coalesce(m.group_id::text, 'ungrouped') and g.is_hidden
            )
            and not exists (
                select from unnest(kept) k where k.group_id = coalesce(m.group_id::text, 'ungrouped')
                    -- Of one required choice, such as the dough, the other has simply been chosen.
                    and (k.option_id = o.id or (m.group_min_quantity, m.group_max_quantity) = (1, 1))
            )
    );
end;
$$;

comment on function ordering.removed_defaults is
'The modifiers that a dish comes with and a priced line lacks, as iiko names them.';
