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
