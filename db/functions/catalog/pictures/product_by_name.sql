create view catalog.product_by_name as
with known as materialized (
    select
        v.product_id,
        spelling.strength,
        catalog.fold_text(spelling.name) as name
    from catalog.product_variant as v
    inner join catalog.variant_binding as b on v.id = b.variant_id
    cross join
        lateral (
            values (1, b.last_seen_snapshot ->> 'sku'), (4, b.last_seen_snapshot ->> 'name')
        ) as spelling (strength, name)
    union all
    select
        p.id,
        spelling.strength,
        catalog.fold_text(spelling.name) as name
    from catalog.product as p
    cross join lateral (values (2, p.slug), (3, p.name)) as spelling (strength, name)
)

select distinct on (k.name)
    k.name,
    array_agg(distinct k.product_id) as product_ids
from known as k inner join catalog.product as p on k.product_id = p.id and p.status <> 'ARCHIVED'
where k.name <> ''
group by k.name, k.strength
order by k.name, k.strength;

comment on view catalog.product_by_name is 'The products that a folded text names: by SKU, slug, then name.';
