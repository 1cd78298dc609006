alter table catalog.product_variant
add column min_quantity numeric(10, 3) check (min_quantity > 0 and min_quantity <= 20),
add column quantity_step numeric(10, 3) check (quantity_step > 0 and quantity_step <= 20),
add constraint product_variant_min_in_steps_check check (min_quantity % nullif(quantity_step, 0) = 0);
comment on column catalog.product_variant.min_quantity is
'The least that a line takes of a dish sold by weight, in kilograms or litres. When null, iiko''s portion.';
comment on column catalog.product_variant.quantity_step is
'What a weighed quantity is a multiple of. When null, 0.1, or as much less as the minimum needs.';

create type catalog.sold_by as (unit text, min numeric, step numeric);
comment on type catalog.sold_by is 'How a weighed dish is ordered. The unit is KILOGRAM or LITER.';

alter type storefront.content_variant add attribute min_quantity numeric, add attribute quantity_step numeric;
alter type storefront.priced_dish add attribute weighing jsonb;
alter type storefront.priced_modifier add attribute is_independent boolean;
alter type storefront.offered_option add attribute is_independent boolean;
comment on column storefront.offered_option.is_independent is
'Whether iiko counts it once for an item, whatever the amount of the dish.';
alter table storefront.offered_variant add column sold_by catalog.sold_by;
comment on column storefront.offered_variant.sold_by is 'Null for a dish that is sold by the piece.';

alter table ordering.order_line
alter column quantity type numeric,
add column unit text,
add constraint order_line_whole_pieces_check check (unit is not null or scale(quantity) = 0);
comment on column ordering.order_line.unit is 'KILOGRAM or LITER for a weighed dish, and null for pieces.';
alter table ordering.order_line_modifier add column is_per_line boolean not null default false;
comment on column ordering.order_line_modifier.is_per_line is
'Whether its quantity is for the whole of a weighed line, and not for each unit.';

create table iiko_import.till_halving (
    restaurant_id bigint primary key references restaurant.restaurant (id) on delete cascade,
    pricing text not null check (pricing in ('HALVES', 'ADDS', 'OTHER'))
);
comment on table iiko_import.till_halving is 'What a till was seen to do with a dish in two halves.';
comment on column iiko_import.till_halving.pricing is
'It HALVES the prices that it is sent, which is assumed until it is seen; ADDS them up; or does OTHER.';
alter table iiko_import.till_halving enable row level security;

alter type storefront.priced_dish add attribute half_schema text;
alter type storefront.priced_modifier add attribute is_splittable boolean;
alter type storefront.offered_option add attribute is_splittable boolean;
comment on column storefront.offered_option.is_splittable is 'Whether its group is chosen for each half.';
alter table storefront.offered_variant add column half_key text;
comment on column storefront.offered_variant.half_key is 'Variants that share it can be halves of one dish.';

alter table ordering.order_line
add column second_product_id bigint,
add column second_variant_id bigint,
add column second_product_name text,
add column second_iiko_dish_id uuid,
add column second_unit_price numeric(12, 2),
add constraint order_line_second_half_check check (
    num_nulls(
        second_product_id, second_variant_id, second_product_name, second_iiko_dish_id, second_unit_price
    ) in (0, 5)
);
comment on column ordering.order_line.second_unit_price is
'The part of unit_price that is the second half''s.';
alter table ordering.order_line_modifier add column half smallint check (half in (1, 2));
comment on column ordering.order_line_modifier.half is 'The half that it is on, and is priced for.';
