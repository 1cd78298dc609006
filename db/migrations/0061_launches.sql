create table catalog.restaurant_group (
    id bigint generated always as identity primary key,
    name text not null,
    restaurant_ids bigint [] not null default '{}',
    version integer not null default 0,
    updated_at timestamptz not null default now()
);
create unique index restaurant_group_name_uniq on catalog.restaurant_group (lower(name));
comment on table catalog.restaurant_group is 'Restaurants that a product can be limited to, or hidden in.';
alter table catalog.restaurant_group enable row level security;

alter table catalog.product
add column on_sale_from date,
add column on_sale_until date,
add column only_in_cities text [] not null default '{}',
add column only_in_group_ids bigint [] not null default '{}',
add column hidden_in_cities text [] not null default '{}',
add column hidden_in_group_ids bigint [] not null default '{}',
add constraint product_sale_days_check check (on_sale_from <= on_sale_until);
comment on column catalog.product.on_sale_from is 'The first day, by each restaurant''s own clock.';
comment on column catalog.product.on_sale_until is 'The last day, which is included.';
comment on column catalog.product.only_in_cities is
'It is sold in these cities and in the groups of only_in_group_ids. With neither, it is sold everywhere.';
comment on column catalog.product.hidden_in_cities is 'Being hidden in a place outranks being limited to it.';

create type storefront.places as (cities text [], restaurants int8multirange);
comment on type storefront.places is 'Cities, as catalog.fold_text spells them, and the restaurants of groups.';

-- It is rendered again, with the new attributes, when it is next needed.
delete from storefront.content;
alter type storefront.content_product
add attribute sale_days daterange, add attribute only_in storefront.places, add attribute hidden_in storefront.places;
