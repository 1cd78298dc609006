create domain catalog.order_limit as integer check (value between 1 and 999);
comment on domain catalog.order_limit is 'a whole number from 1 to 999';

alter table catalog.product
add column is_sold_alone boolean not null default true,
add column max_per_order catalog.order_limit;
comment on column catalog.product.is_sold_alone is
'When false, an order must also hold something that is sold alone.';
comment on column catalog.product.max_per_order is
'Units in one order, over all its variants. When null, only what costs nothing is limited.';
comment on column catalog.product.composition is
'When null, the storefront shows iiko''s description without its nutrition tail.';

-- Earlier revisions get the values that held then, so that they compare and restore like later ones.
update catalog.product_revision set content = content || '{"is_sold_alone": true, "max_per_order": null}';

-- Drafting used to copy iiko's description into the composition, where it went stale. The copy is what a
-- drafted product's first revision has, and it lasts until the first edit of that field.
create temporary table copied_composition on commit drop as
with first_revision as (
    select distinct on (r.product_id)
        r.product_id,
        r.content ->> 'composition' as composition
    from catalog.product_revision as r
    inner join catalog.drafted_product as d on r.product_id = d.product_id
    order by r.product_id, r.version
)

select
    f.product_id,
    f.composition,
    least(
        (
            select min(r.created_at) from catalog.product_revision as r
            where r.product_id = f.product_id and r.content ->> 'composition' is distinct from f.composition
        ),
        (
            select min(a.created_at) from platform.audit_log as a
            where
                (a.entity_type, a.entity_id) = ('catalog.product', f.product_id::text)
                and a.diff ? 'composition' and not a.diff ? 'id'
        ),
        'infinity'
    ) as edited_at
from first_revision as f
where f.composition is not null;

update catalog.product as p set composition = null
from copied_composition as c
where (p.id, p.composition) = (c.product_id, c.composition) and c.edited_at = 'infinity';

-- Otherwise restoring one of these revisions would freeze the copy again.
update catalog.product_revision as r set content = r.content || '{"composition": null}'
from copied_composition as c
where
    (r.product_id, r.content ->> 'composition') = (c.product_id, c.composition)
    and r.created_at < c.edited_at;

-- It is rendered again, with the new attributes, when it is next needed.
delete from storefront.content;
alter type storefront.content_product
add attribute is_sold_alone boolean,
add attribute max_per_order integer;
