create function catalog.suggest_modifiers()
returns table (
    suggestion_id bigint, kind text, option_id bigint, lost_id uuid, connection_id bigint,
    modifier iiko_import.modifier
)
language sql stable
as $$
    with new_modifier as materialized (
        select t.id as triage_id, m as whole, m.restaurant_id, m.modifier_id,
            r.iiko_connection_id as connection_id, catalog.fold_text(m.name) as name,
            coalesce(catalog.fold_text(m.group_name), '') as group_key,
            catalog.guess_option_kind(m.name, m.group_name) as kind
        from catalog.item_triage t, catalog.live_modifier(t.iiko_item_id) m, restaurant.restaurant r
        where t.role = 'MODIFIER' and t.status = 'NEW' and r.id = m.restaurant_id
    ),
    place as materialized (select distinct n.restaurant_id as id from new_modifier n),
    replacement as (
        select distinct on (x.modifier_id) x.modifier_id, x.option_id, x.lost_id
        from (table place union table catalog.restaurant_with_candidates) p,
            catalog.modifier_replacements(p.id) x
        order by x.modifier_id, x.confidence desc, x.option_id
    ),
    bound as materialized (
        select b.option_id, catalog.fold_text(m.name) as name,
            coalesce(catalog.fold_text(m.group_name), '') as group_key,
            catalog.guess_option_kind(m.name, m.group_name) as kind
        from catalog.option_iiko_binding b, catalog.live_modifier(b.modifier_id) m
        where exists (select from place)
    ),
    present as materialized (
        select m.restaurant_id, b.option_id
        from iiko_import.modifier m join catalog.option_iiko_binding b on b.modifier_id = m.modifier_id
        where m.restaurant_id = any(array(select p.id from place p))
    ),
    -- "Сыр" to leave out is not "Сыр" to add, so in groups of different names the kinds must agree.
    namesake as (
        select n.triage_id, n.connection_id, b.option_id, bool_or(b.group_key = n.group_key) as shares_group
        from new_modifier n join bound b on (b.name, b.kind) = (n.name, n.kind)
        where (n.restaurant_id, b.option_id) not in (select * from present)
        group by 1, 2, 3
    ),
    -- An alias is a pair in which each is the other's one best match.
    alias as (
        select x.triage_id, x.option_id from (
            select s.*,
                count(*) over (partition by s.triage_id order by s.shares_group desc) options,
                count(*) over (partition by s.connection_id, s.option_id order by s.shares_group desc) rivals
            from namesake s
        ) x where x.options = 1 and x.rivals = 1
    )
    select n.triage_id,
        case
            when r.option_id is not null then 'REPLACEMENT' when a.option_id is not null then 'ALIAS'
            else 'OPTION'
        end,
        coalesce(r.option_id, a.option_id), r.lost_id, n.connection_id, n.whole
    from new_modifier n
    left join replacement r on r.modifier_id = n.modifier_id
    left join alias a on a.triage_id = n.triage_id;
$$;

comment on function catalog.suggest_modifiers is
'What to make of each new modifier: an OPTION, an ALIAS of one, or a REPLACEMENT.';

grant execute on function catalog.suggest_modifiers to vitrina_admin;
