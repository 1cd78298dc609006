create view api_admin.triage with (security_invoker) as
select
    t.id,
    t.role,
    t.status,
    t.note,
    t.decided_by,
    t.decided_at,
    t.created_at,
    t.iiko_item_id as item_id,
    t.iiko_size_id as size_id,
    coalesce(d.name, m.name) as name,
    d.source_data ->> 'size_name' as size_name,
    coalesce(d.sku, m.sku) as sku,
    platform.minor_units(coalesce(d.price, m.price)) as price,
    coalesce(d.source_data #>> '{categories,0,name}', m.group_name) as category,
    d.source_data #>> '{accounting_group,name}' as accounting_group
from catalog.item_triage as t
left join catalog.live_dish(t.iiko_item_id, t.iiko_size_id) as d on t.role = 'DISH'
left join catalog.live_modifier(t.iiko_item_id) as m on t.role = 'MODIFIER'
where coalesce(d.id, m.id) is not null and platform.require('catalog.read')
order by t.id;

comment on view api_admin.triage is
'Every dish and modifier that iiko has now, once for the chain: NEW, MAPPED or IGNORED.';

grant select on api_admin.triage to vitrina_admin;
