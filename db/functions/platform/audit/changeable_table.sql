-- rank: a table comes after those that it refers to.
-- wholes: the fields that name what a row comes and goes with.
-- fixed: the fields that a change never sets on a row that exists.
-- label: a unique text, which two rows may have to swap.
-- settler: a function (catalog.change[]) that checks written rows, and updates what follows from them.
create view platform.changeable_table (name, rank, permission, wholes, fixed, label, settler) as
values
('media.file', 1, 'catalog.write', '{}'::text[], '{}'::text[], null::text, null::text),
('media.crop', 2, 'catalog.write', '{file_id}', '{}', null, null),
('catalog.item_triage', 3, 'catalog.write', '{}', '{}', null, null),
('catalog.tag', 10, 'catalog.write', '{}', '{}', 'slug', null),
('catalog.badge', 11, 'catalog.write', '{}', '{}', 'code', null),
('catalog.attribute', 12, 'catalog.write', '{}', '{}', 'code', null),
('catalog.attribute_value', 13, 'catalog.write', '{attribute_id}', '{}', 'name', null),
('catalog.variant_axis', 14, 'catalog.write', '{}', '{}', 'code', null),
('catalog.variant_option', 15, 'catalog.write', '{axis_id}', '{}', 'code', null),
('catalog.modifier_group_profile', 16, 'catalog.write', '{}', '{}', null, null),
('catalog.restaurant_group', 17, 'catalog.write', '{}', '{}', null, null),
('catalog.site_page', 18, 'catalog.write', '{}', '{}', 'slug', null),
('catalog.option', 20, 'catalog.write', '{}', '{}', null, null),
('catalog.option_iiko_binding', 21, 'catalog.write', '{option_id}', '{replaced_by}', null, null),
('catalog.grid', 30, 'catalog.write', '{}', '{}', null, null),
('catalog.category', 31, 'catalog.write', '{grid_id}', '{}', 'slug', null),
('catalog.product', 40, 'catalog.write', '{}', '{}', 'slug', 'catalog.settle_products'),
(
    'catalog.product_variant', 41, 'catalog.write', '{product_id}', '{iiko_dish_id,iiko_size_id}', null,
    'catalog.settle_variants'
),
('catalog.variant_alias', 42, 'catalog.write', '{variant_id}', '{}', null, 'catalog.settle_aliases'),
('catalog.product_image', 43, 'catalog.write', '{product_id,variant_id}', '{}', null, null),
('catalog.product_option', 44, 'catalog.write', '{product_id}', '{}', null, null),
('catalog.product_tag', 45, 'catalog.write', '{product_id}', '{}', null, null),
('catalog.product_badge', 46, 'catalog.write', '{product_id}', '{}', null, null),
('catalog.product_attribute_value', 47, 'catalog.write', '{product_id}', '{}', null, null),
('catalog.grid_item', 50, 'catalog.write', '{}', '{}', null, null),
('catalog.grid_product_item', 51, 'catalog.write', '{product_id,grid_item_id}', '{}', null, null),
('catalog.product_visibility', 60, 'availability.write', '{product_id}', '{}', null, null),
('pricing.promotion', 70, 'promotions.write', '{}', '{franchisee_id}', null, 'pricing.settle_promotions');

comment on view platform.changeable_table is
'The tables that a set of changes may touch. A row here makes an audited table''s edits undoable.';
