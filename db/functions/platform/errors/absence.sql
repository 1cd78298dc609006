create view platform.absence (table_name, by_id, by_name) as
values
('attribute', 'There is no attribute %s.', 'The attribute "%s" has been deleted.'),
('attribute_value', 'There is no attribute value %s.', 'The attribute value "%s" has been deleted.'),
('badge', 'There is no badge %s.', 'The badge "%s" has been deleted.'),
('category', 'There is no category %s.', 'The category "%s" has been deleted.'),
('file', 'There is no file %s.', 'The file "%s" has been deleted.'),
('grid', 'There is no grid %s.', 'The grid "%s" has been deleted.'),
('option', 'There is no option %s.', 'The option "%s" has been deleted.'),
('product_variant', 'There is no variant %s.', 'The variant "%s" has been deleted.'),
('tag', 'There is no tag %s.', 'The tag "%s" has been deleted.'),
('variant_axis', 'There is no axis %s.', 'The axis "%s" has been deleted.'),
('variant_option', 'There is no axis value %s.', 'The axis value "%s" has been deleted.'),
('admin_user', 'There is no person %s.', null),
('binding_incident', 'There is no incident %s.', null),
('chat', 'There is no chat %s.', null),
('franchisee', 'There is no franchisee %s.', null),
('grid_item', 'There is no grid cell %s.', null),
('iiko_connection', 'There is no iiko connection %s.', null),
('import_run', 'There is no import %s.', null),
('item_triage', 'There is no suggestion %s.', null),
('legal_entity', 'There is no legal entity %s.', null),
('modifier_group_profile', 'There is no group profile %s.', null),
('product', 'There is no product %s.', null),
('product_image', 'There is no product image %s.', null),
('rebinding', 'There is no rebinding %s.', null),
('restaurant', 'There is no restaurant %s.', null),
('variant_alias', 'There is no alias %s.', null);

comment on view platform.absence is
'How to say that a table lacks a row. Those that content managers delete can be called by their last name.';
