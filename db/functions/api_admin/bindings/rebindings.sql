create view api_admin.rebindings with (security_invoker) as
select
    r.id,
    r.variant_id,
    r.option_id,
    r.from_item_id,
    r.from_size_id,
    r.to_item_id,
    r.to_size_id,
    r.author,
    r.created_at,
    r.undone_at,
    v.product_id,
    concat_ws(', ', o.name, p.name, nullif(catalog.variant_name(v), p.name)) as subject,
    catalog.describe_item(r.variant_id is null, r.from_item_id, r.from_size_id) as from_item,
    catalog.describe_item(r.variant_id is null, r.to_item_id, r.to_size_id) as to_item,
    r.undone_at is null and not exists (
        select 1 from catalog.rebinding as later
        where
            later.id > r.id and later.undone_at is null
            and (later.variant_id = r.variant_id or later.option_id = r.option_id)
    ) as is_latest
from catalog.rebinding as r
left join catalog.product_variant as v on r.variant_id = v.id
left join catalog.product as p on v.product_id = p.id
left join catalog.option as o on r.option_id = o.id
where platform.require('catalog.read')
order by r.id desc;

comment on view api_admin.rebindings is 'Rebinds, newest first. Only one that is_latest can be undone.';

grant select on api_admin.rebindings to vitrina_admin;
