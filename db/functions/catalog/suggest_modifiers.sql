create function catalog.suggest_modifiers()
returns table (
    suggestion_id bigint, kind text, option_id bigint, lost_id uuid, modifier iiko_import.modifier
)
language sql stable
as $$
    with new_modifier as materialized (
        select t.id as triage_id, m as whole, m.restaurant_id, m.modifier_id, m.group_name,
            catalog.fold(m.name) as name
        from catalog.item_triage t, catalog.live_modifier(t.iiko_item_id) m
        where t.role = 'MODIFIER' and t.status = 'NEW'
    ),
    place as materialized (select distinct n.restaurant_id as id from new_modifier n),
    replacement as (
        select distinct on (x.modifier_id) x.modifier_id, x.option_id, x.lost_id
        from place p, catalog.modifier_replacements(p.id) x
        order by x.modifier_id, x.confidence desc, x.option_id
    ),
    bound as materialized (
        select b.option_id, catalog.fold(m.name) as name, m.group_name
        from catalog.option_iiko_binding b, catalog.live_modifier(b.modifier_id) m
        where exists (select from place)
    ),
    present as materialized (
        select m.restaurant_id, b.option_id
        from iiko_import.modifier m join catalog.option_iiko_binding b on b.modifier_id = m.modifier_id
        where m.restaurant_id = any(array(select p.id from place p))
    ),
    alias as (
        select n.triage_id,
            (array_agg(b.option_id order by b.group_name is distinct from n.group_name, b.option_id))[1] as option_id
        from new_modifier n join bound b on b.name = n.name
        where (n.restaurant_id, b.option_id) not in (select * from present)
        group by n.triage_id
    )
    select n.triage_id,
        case
            when r.option_id is not null then 'REPLACEMENT' when a.option_id is not null then 'ALIAS'
            else 'OPTION'
        end,
        coalesce(r.option_id, a.option_id), r.lost_id, n.whole
    from new_modifier n
    left join replacement r on r.modifier_id = n.modifier_id
    left join alias a on a.triage_id = n.triage_id;
$$;

comment on function catalog.suggest_modifiers is
'What to make of each new modifier: an OPTION, an ALIAS of one, or a REPLACEMENT.';
