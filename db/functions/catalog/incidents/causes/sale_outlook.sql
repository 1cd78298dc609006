create function catalog.sale_outlook(
    of_restaurant bigint, is_modifier boolean, wanted uuid, wanted_size uuid, incident_type text,
    out off_sale_at timestamptz, out refused_until timestamptz
)
language sql stable
as $$
    select max(x.off_sale_at), max(x.refused_until)
    from (
        select least(d.off_sale_at, case when d.is_hidden then d.hidden_since end), d.refused_until
        from iiko_import.dish d
        where not is_modifier and (d.restaurant_id, d.dish_id) = (of_restaurant, wanted)
            and d.size_id is not distinct from wanted_size
        union all
        -- A modifier that is taken off a dish is offered only through its grace.
        select least(o.off_sale_at, case when o.state = 'MISSING' then o.grace_ends_at end), o.refused_until
        from iiko_import.dish_modifier o
        where is_modifier and (o.restaurant_id, o.modifier_id) = (of_restaurant, wanted) and case
            when incident_type = 'ORDER_REJECTED' then o.rejected_at is not null
            -- A dish may have dropped it long ago, while the others sell it.
            else o.state = 'INVALID' or o.state = 'MISSING' and exists (
                select from iiko_import.modifier m
                where (m.restaurant_id, m.modifier_id) = (of_restaurant, wanted) and m.state = 'MISSING'
            )
        end
    ) x (off_sale_at, refused_until);
$$;

comment on function catalog.sale_outlook is
'When an incident''s dish or modifier goes, or went, off sale, and when a refusal of it ends by itself.';

grant execute on function catalog.sale_outlook to vitrina_staff;
