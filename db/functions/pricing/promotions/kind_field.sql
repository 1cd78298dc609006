create view pricing.kind_field (field, kinds, required_by) as
values
('percent', '{PERCENT,NTH_ITEM}'::text[], '{PERCENT,NTH_ITEM}'::text[]),
('amount', '{AMOUNT}', '{AMOUNT}'),
('max_discount', '{PERCENT,AMOUNT,NTH_ITEM,FREE_DELIVERY}', '{}'),
('nth', '{NTH_ITEM}', '{NTH_ITEM}'),
('price', '{SET}', '{SET}'),
('slots', '{SET}', '{SET}'),
('gift_variant_ids', '{GIFT}', '{GIFT}'),
('variant_ids', '{PERCENT,AMOUNT,NTH_ITEM,GIFT,FREE_DELIVERY}', '{}'),
('product_ids', '{PERCENT,AMOUNT,NTH_ITEM,GIFT,FREE_DELIVERY}', '{}'),
('category_ids', '{PERCENT,AMOUNT,NTH_ITEM,GIFT,FREE_DELIVERY}', '{}'),
('tag_ids', '{PERCENT,AMOUNT,NTH_ITEM,GIFT,FREE_DELIVERY}', '{}');

comment on view pricing.kind_field is 'The fields that only some kinds of promotion have, or need.';
