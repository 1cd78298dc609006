alter table iiko_import.imported_dish add column successor_id bigint;
comment on column iiko_import.imported_dish.successor_id is
'The row that it was certainly re-created as. It is kept until iiko has this one again.';
create index imported_dish_succeeded_idx on iiko_import.imported_dish (dish_id, restaurant_id)
where successor_id is not null;
-- The board still reads a dish across the chain from this index alone.
drop index iiko_import.imported_dish_chain_idx;
create index imported_dish_chain_idx on iiko_import.imported_dish (dish_id, restaurant_id)
include (id, size_id, state, is_hidden, price, required_groups_hash, successor_id);

alter table iiko_import.imported_modifier add column successor_id bigint;
comment on column iiko_import.imported_modifier.successor_id is
'The row that it was certainly re-created as. It is kept until iiko has this one again.';
create index imported_modifier_succeeded_idx on iiko_import.imported_modifier (restaurant_id)
where successor_id is not null;

create table catalog.declined_successor (
    id bigint generated always as identity primary key,
    variant_id bigint references catalog.product_variant (id) on delete cascade,
    option_id bigint references catalog.option (id) on delete cascade,
    iiko_item_id uuid not null,
    iiko_size_id uuid,
    unique nulls not distinct (variant_id, option_id, iiko_item_id, iiko_size_id),
    check (num_nonnulls(variant_id, option_id) = 1)
);
create index declined_successor_option_idx on catalog.declined_successor (option_id);
alter table catalog.declined_successor enable row level security;
comment on table catalog.declined_successor is
'The dishes and modifiers that, by a person''s word, do not stand in for a variant or option.';

create table iiko_import.till_refusal (
    restaurant_id bigint not null references restaurant.restaurant (id) on delete cascade,
    item_id uuid not null,
    imported_dish_id bigint unique,
    occurrence_id bigint unique,
    refused_at timestamptz not null default now(),
    ends_at timestamptz not null,
    check (num_nonnulls(imported_dish_id, occurrence_id) = 1)
);
create index till_refusal_restaurant_idx on iiko_import.till_refusal (restaurant_id, item_id);
alter table iiko_import.till_refusal enable row level security;
comment on table iiko_import.till_refusal is
'The dishes and occurrences that a till has refused. It is apart from them, and has no key to them, so
that an order writes here without waiting for an import.';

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

-- Text that is already written counts as checked against today's descriptions. But a drafted product's
-- first revision shows what iiko said then, so a change since is found by the first review.
with drafted as (
    select distinct on (r.product_id)
        r.product_id,
        r.content ->> 'composition' as composition
    from catalog.product_revision as r
    inner join catalog.drafted_product as d on r.product_id = d.product_id
    order by r.product_id, r.version
),

iiko_id as (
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
    left join drafted on p.id = drafted.product_id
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
