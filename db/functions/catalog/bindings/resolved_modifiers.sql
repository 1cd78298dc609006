create function catalog.resolved_modifiers(of_restaurant bigint)
returns table (option_id bigint, modifier_id uuid, stands_in_for bigint, is_rebound boolean, replaced_by uuid)
language sql stable
as $$
    with modifier as materialized (
        select m.id, m.modifier_id, m.successor_id from iiko_import.modifier m
        where m.restaurant_id = of_restaurant
    ),
    standing as materialized (
        select s.*, m.id from catalog.stand_in_modifier s join modifier m using (modifier_id)
        where s.restaurant_id = of_restaurant
    )
    select b.option_id, m.modifier_id, null::bigint, b.replaced_by is not null,
        coalesce(chosen.modifier_id, s.modifier_id)
    from modifier m
    join catalog.option_iiko_binding b on b.modifier_id = m.modifier_id
    left join modifier chosen on chosen.modifier_id = b.replaced_by
    left join standing s on (s.id, s.option_id) = (m.successor_id, b.option_id)
    union all
    select s.option_id, s.modifier_id, s.stands_in_for, false, null from standing s where not s.is_confirmed;
$$;

comment on function catalog.resolved_modifiers is
'The modifiers of each option that a restaurant has, stand-ins included, and what has replaced each there.';
