create view catalog.stand_in_modifier with (security_invoker) as
select distinct on (lost.restaurant_id, m.modifier_id)
    lost.restaurant_id,
    m.modifier_id,
    b.option_id,
    lost.id as stands_in_for,
    lost.modifier_id as lost_id,
    own.option_id is not null as is_confirmed
from iiko_import.modifier as lost
inner join catalog.option_iiko_binding as b on lost.modifier_id = b.modifier_id
inner join iiko_import.modifier as m on (lost.restaurant_id, lost.successor_id) = (m.restaurant_id, m.id)
left join catalog.option_iiko_binding as own on m.modifier_id = own.modifier_id
where
    lost.successor_id is not null
    -- A modifier serves one option.
    and coalesce(own.option_id = b.option_id, not exists (
        select 1 from catalog.declined_successor as n
        where (n.option_id, n.iiko_item_id) = (b.option_id, m.modifier_id)
    ))
    -- A person may have chosen another replacement.
    and not exists (
        select 1 from iiko_import.modifier as chosen
        where
            (chosen.restaurant_id, chosen.modifier_id) = (lost.restaurant_id, b.replaced_by)
            and chosen.id <> m.id
    )
order by lost.restaurant_id asc, m.modifier_id asc, lost.problem_since desc, lost.id desc;

comment on view catalog.stand_in_modifier is
'Each certain successor that serves an option in a restaurant, and whether the option is bound to it yet.';

grant select on table catalog.stand_in_modifier to vitrina_admin;
