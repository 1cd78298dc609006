create view api_admin.suggestions with (security_invoker) as
select
    s.id,
    s.kind,
    s.product_id,
    s.variant_id,
    s.triage_ids as item_ids,
    proposed.*,
    catalog.menu_name((catalog.split_size(((s.sizes[1]).dish).snapshot ->> 'category')).base) as category,
    ((s.sizes[1]).dish).snapshot ->> 'accounting_group' as accounting_group,
    to_jsonb(array(
        select (x.dish).snapshot || jsonb_build_object('label', catalog.size_label((x.dish).label))
        from unnest(s.sizes) as x
    )) as dishes,
    (
        select string_agg(concat_ws(' ', (x.dish).snapshot ->> 'name', (x.dish).snapshot ->> 'sku'), ' ')
        from unnest(s.sizes) as x
    ) as names_and_skus,
    p.name as product,
    catalog.variant_name(v) as variant
from catalog.dish_suggestion as s
cross join catalog.propose_texts(s.sizes) as proposed
left join catalog.product as p on s.product_id = p.id
left join catalog.product_variant as v on s.variant_id = v.id
where platform.require('catalog.read')
order by s.id;

comment on view api_admin.suggestions is
'What to make of new dishes: a PRODUCT with its sizes, a VARIANT of one, an ALIAS or a REPLACEMENT.';

grant select on api_admin.suggestions to vitrina_admin;
