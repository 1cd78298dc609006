create schema pricing;

-- Both are rendered again, with the new attributes, when they are next needed.
delete from storefront.content;
delete from storefront.price_list;
alter type storefront.content_product
add attribute is_sold_alone boolean, add attribute max_per_order integer, add attribute name text;
alter type storefront.content_item add attribute local_during tsrange;
alter type storefront.content_variant add attribute name text;
alter type storefront.content_option add attribute name text;
alter type storefront.content_group add attribute name text;
alter type storefront.priced_dish add attribute name text, add attribute hours jsonb;

alter table storefront.menu_snapshot add column offer_sources text;
comment on column storefront.menu_snapshot.offer_sources is
'The import, stops and hidings that its offer was made from. Null until the offer and the parts are stored.';

create table storefront.offered_variant (
    restaurant_id bigint not null references storefront.menu_snapshot (restaurant_id) on delete cascade,
    variant_id bigint not null,
    product_id bigint not null,
    product_name text not null,
    name text,
    imported_dish_id bigint,
    dish_id uuid,
    size_id uuid,
    is_listed boolean not null,
    price bigint,
    from_price bigint,
    balance numeric,
    max_per_order integer,
    is_sold_alone boolean not null,
    option_set integer,
    open_times tstzmultirange not null,
    iiko_times tstzmultirange,
    unfillable_groups text[],
    reasons text[] not null,
    primary key (restaurant_id, variant_id)
);
create index offered_variant_price_idx on storefront.offered_variant (variant_id, price);
create index offered_variant_held_idx on storefront.offered_variant (variant_id)
where not is_listed or reasons <> '{}';
comment on table storefront.offered_variant is
'A variant in a restaurant, with prices in minor units. It is on sale exactly when it has no reasons.';
comment on column storefront.offered_variant.is_listed is
'Whether iiko''s menu has the dish now, and shows it. One that is missing sells on for a time.';
comment on column storefront.offered_variant.balance is 'What the stop list has left, if it says.';
comment on column storefront.offered_variant.open_times is 'The hours of the product and its categories.';
comment on column storefront.offered_variant.iiko_times is 'The dish''s schedule in iiko, if it has one.';

create type storefront.offered_option as (
    option_set integer,
    position integer,
    option_id bigint,
    price bigint,
    min integer,
    max integer,
    by_default integer,
    free integer,
    group_min integer,
    group_max integer,
    group_free integer,
    has_group_max boolean,
    is_offered boolean,
    is_available boolean,
    modifier_id uuid,
    group_id text,
    group_name text,
    name text,
    balance numeric
);
comment on type storefront.offered_option is 'An option in one group of a set, and its modifier in iiko.';
comment on column storefront.offered_option.position is 'Orders the options of all sets, group by group.';
comment on column storefront.offered_option.has_group_max is
'False where iiko sets no limit, so that group_max is the sum of the options'' own.';

create table storefront.offered_option_set (
    restaurant_id bigint not null references storefront.menu_snapshot (restaurant_id) on delete cascade,
    option_set integer not null,
    options storefront.offered_option[] not null,
    primary key (restaurant_id, option_set)
);
comment on table storefront.offered_option_set is 'What a guest may choose for the variants that share it.';

create table storefront.menu_part (
    restaurant_id bigint not null references storefront.menu_snapshot (restaurant_id) on delete cascade,
    kind text not null check (kind in ('PRODUCT', 'CHOICES')),
    id bigint not null,
    choices_id bigint not null,
    document text not null,
    primary key (restaurant_id, kind, id)
);
comment on table storefront.menu_part is 'The finished JSON that a product''s page is put together from.';
comment on column storefront.menu_part.choices_id is
'The rest of the page, which products with the same option sets share.';

create table storefront.search_text (
    hash uuid primary key,
    folded_title text not null
);
comment on table storefront.search_text is
'A product''s searchable text. Restaurants that show the same text share it, so it is indexed once.';

create table storefront.search_word (
    word text collate "C" primary key,
    letters bigint not null,
    stem text
);
comment on table storefront.search_word is 'Each word of those texts. A stop word has no stem.';

create table storefront.search_mention (
    word text collate "C" not null references storefront.search_word (word),
    text_hash uuid not null references storefront.search_text (hash) on delete cascade,
    is_in_title boolean not null,
    primary key (word, text_hash)
);
create index search_mention_text_idx on storefront.search_mention (text_hash);

create table storefront.search_entry (
    restaurant_id bigint not null references storefront.menu_snapshot (restaurant_id) on delete cascade,
    product_id bigint not null,
    text_hash uuid not null references storefront.search_text (hash),
    document text not null,
    primary key (restaurant_id, product_id)
);
create index search_entry_text_idx on storefront.search_entry (text_hash, restaurant_id);
comment on table storefront.search_entry is 'A product of a menu, as finished JSON for search results.';

alter table storefront.offered_variant enable row level security;
alter table storefront.offered_option_set enable row level security;
alter table storefront.menu_part enable row level security;
alter table storefront.search_text enable row level security;
alter table storefront.search_word enable row level security;
alter table storefront.search_mention enable row level security;
alter table storefront.search_entry enable row level security;
