create view api_admin.options with (security_invoker) as
select
    o.id,
    o.version,
    o.kind,
    o.name,
    o.description,
    o.image_id,
    o.color,
    o.enabled,
    o.is_adults_only,
    o.is_alcohol,
    array(
        select b.modifier_id from catalog.option_iiko_binding as b
        where b.option_id = o.id
        order by b.modifier_id
    ) as modifier_ids,
    to_jsonb(array(
        select
            jsonb_build_object('id', b.modifier_id, 'is_in_iiko', m.name is not null, 'name', coalesce(
                m.name,
                (
                    select min(x.name) from iiko_import.modifier as x
                    where x.modifier_id = b.modifier_id
                )
            ))
        from catalog.option_iiko_binding as b
        left join catalog.live_modifier(b.modifier_id) as m on true
        where b.option_id = o.id
        order by b.modifier_id -- noqa: RF01
    )) as modifiers,
    (
        select count(*) from catalog.product_option as p
        where p.option_id = o.id
    ) as product_count
from catalog.option as o
where platform.require('catalog.read')
order by o.id;

comment on view api_admin.options is 'Options, with the modifiers that they are bound to.';

grant select on api_admin.options to vitrina_admin;
