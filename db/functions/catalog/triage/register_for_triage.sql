create function catalog.register_for_triage(of_restaurant bigint)
returns void
language sql
as $$
    insert into catalog.item_triage (role, iiko_item_id, iiko_size_id)
    select i.role, i.item_id, i.size_id
    from (
        select 'DISH', d.dish_id, d.size_id, d.id, d.source_data -> 'size_position'
        from iiko_import.dish d where d.restaurant_id = of_restaurant
        union all
        select 'MODIFIER', m.modifier_id, null, null, to_jsonb(m.id)
        from iiko_import.modifier m where m.restaurant_id = of_restaurant
    ) i (role, item_id, size_id, imported_dish_id, within)
    where not exists (
        select from catalog.item_triage t
        where (t.iiko_item_id, t.role) = (i.item_id, i.role) and t.iiko_size_id is not distinct from i.size_id
    )
    -- A position is a search through the whole menu, so it is found only for what is new.
    order by (select d.position from iiko_import.dish d where d.id = i.imported_dish_id), i.within
    on conflict do nothing;
$$;

comment on function catalog.register_for_triage is
'Puts what the chain has not seen before into triage, in iiko''s order.';

grant execute on function catalog.register_for_triage to vitrina_admin;
