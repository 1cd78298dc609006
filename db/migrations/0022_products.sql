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

create table catalog.checked_description (
    restaurant_id bigint not null references restaurant.restaurant (id),
    variant_id bigint not null references catalog.product_variant (id) on delete cascade,
    description text,
    primary key (restaurant_id, variant_id)
);
create index checked_description_variant_idx on catalog.checked_description (variant_id);
alter table catalog.checked_description enable row level security;
comment on table catalog.checked_description is
'iiko''s description as it was when a person wrote the product''s text, or last checked it.';

create temporary table first_revision on commit drop as
select distinct on (r.product_id)
    r.product_id,
    r.content ->> 'composition' as composition
from catalog.product_revision as r
inner join catalog.drafted_product as d on r.product_id = d.product_id
order by r.product_id, r.version;

-- Text that is already written counts as checked against today's descriptions. But a drafted product's
-- first revision shows what iiko said then, so a change since is found by the first review.
with iiko_id as (
    select
        id as variant_id,
        iiko_dish_id,
        iiko_size_id,
        null::bigint as alias_id
    from catalog.product_variant
    union all
    select
        variant_id,
        iiko_dish_id,
        iiko_size_id,
        id as alias_id
    from catalog.variant_alias
),

written as (
    select distinct on (d.restaurant_id, v.id)
        d.restaurant_id,
        v.id as variant_id,
        v.product_id,
        d.source_description as description,
        drafted.composition as drafted_from
    from catalog.product as p
    left join first_revision as drafted on p.id = drafted.product_id
    inner join catalog.product_variant as v on p.id = v.product_id
    inner join iiko_id as s on v.id = s.variant_id
    inner join iiko_import.imported_dish as d
        on s.iiko_dish_id = d.dish_id and s.iiko_size_id is not distinct from d.size_id
    where p.description is not null or nullif(p.composition, drafted.composition) is not null
    order by d.restaurant_id asc, v.id asc, d.state <> 'OK' asc, s.alias_id desc nulls first
),

-- Sizes and restaurants may always have differed, and the draft was made from only one of them.
comparable as (
    select product_id from written
    group by product_id
    having count(distinct description) = 1 or max(strpos(description, drafted_from)) = 0
)

insert into catalog.checked_description (restaurant_id, variant_id, description)
select
    w.restaurant_id,
    w.variant_id,
    coalesce(case when c.product_id is not null then w.drafted_from end, w.description) as description
from written as w
left join comparable as c on w.product_id = c.product_id;

-- Drafting used to copy iiko's description into the composition, where it went stale. The copy is what a
-- drafted product's first revision has, and it lasts until the first edit of that field.
create temporary table copied_composition on commit drop as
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
