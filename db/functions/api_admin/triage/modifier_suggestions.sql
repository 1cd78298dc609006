create view api_admin.modifier_suggestions with (security_invoker) as
select
    s.suggestion_id as id,
    s.kind,
    s.option_id,
    m.modifier_id,
    catalog.option_name(m.name, m.restaurant_id) as name,
    m.group_name,
    platform.minor_units(m.price) as price,
    m.sku,
    o.name as option_name
from catalog.suggest_modifiers() as s
cross join unnest(array[s.modifier]) as m
left join catalog.option as o on s.option_id = o.id
where platform.require('catalog.read')
order by s.suggestion_id;

comment on view api_admin.modifier_suggestions is
'What to make of new modifiers: an OPTION, an ALIAS of one or a REPLACEMENT.';

grant select on api_admin.modifier_suggestions to vitrina_admin;
