create view api_admin.options with (security_invoker) as
select
    o.id,
    o.version,
    o.kind,
    o.name,
    o.description,
    o.image_id,
    o.enabled,
    array(
        select b.modifier_id from catalog.option_iiko_binding as b
        where b.option_id = o.id
        order by b.modifier_id
    ) as modifier_ids
from catalog.option as o
where platform.require('catalog.read')
order by o.id;

comment on view api_admin.options is 'Options, with the modifiers that they are bound to.';

grant select on api_admin.options to vitrina_admin;
