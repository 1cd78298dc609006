create view platform.constraint_rule (name, message) as
values
('franchisee_name_check', 'A franchisee needs a name.'),
('franchisee_name_uniq', 'Two franchisees cannot share a name, in any letter case.'),
('franchisee_status_check', 'A franchisee is ACTIVE or DISABLED.'),
('legal_entity_franchisee_id_name_key', 'Two legal entities of one franchisee cannot share a name.'),
('legal_entity_inn_check', 'An INN has 10 digits, or 12 for an individual entrepreneur.'),
('legal_entity_kpp_check', 'A KPP has 9 digits; the 5th and 6th may be letters.'),
('legal_entity_ogrn_check', 'An OGRN has 13 digits, or 15 for an individual entrepreneur.'),

('active_restaurant_is_set_up', 'An open restaurant needs an iiko menu and a terminal group.'),
('closed_restaurant_says_when_and_why', 'Say why the restaurant is closing.'),
('restaurant_currency_check', 'A currency is three capital letters, such as RUB.'),
('restaurant_iiko_connection_id_iiko_organization_id_key', 'An iiko organization is one restaurant.'),
('restaurant_latitude_check', 'A latitude is from -90 to 90.'),
('restaurant_longitude_check', 'A longitude is from -180 to 180.'),
('restaurant_slug_check', 'A slug has only small Latin letters, digits and single hyphens.'),
('restaurant_slug_key', 'Two restaurants cannot share an address on the site.'),
('restaurant_status_check', 'A restaurant is DRAFT, ACTIVE, DISABLED or CLOSED.'),
('restaurant_timezone_check', 'Give a zone such as Europe/Moscow, or an offset such as +03:00.'),

('admin_user_email_check', 'An e-mail address is stored in small letters.'),
('admin_user_email_key', 'Two people cannot share an e-mail address.'),

('file_focal_x_check', 'The focal point must be within the picture, from 0 to 1.'),
('file_focal_y_check', 'The focal point must be within the picture, from 0 to 1.'),
('file_kind_check', 'A file is an image or a video.'),
('file_sha256_key', 'The library keeps one copy of a file.'),
('file_state_check', 'A file is PENDING, PROCESSING, READY or REFUSED.'),
('file_storage_key_key', 'The library keeps one copy of a file.'),
('preset_fit_check', 'A preset''s fit is "cover" or "contain".'),
('preset_height_check', 'A preset, and its @2x too, is 16 to 4,096 pixels high.'),
('preset_width_check', 'A preset, and its @2x too, is 16 to 4,096 pixels wide.'),
('preset_min_height_check', 'The least height of a preset, and of its @2x too, is 1 to 4,096 pixels.'),
('preset_min_width_check', 'The least width of a preset, and of its @2x too, is 1 to 4,096 pixels.'),
(
    'preset_name_check',
    'A preset''s name is a small Latin letter and up to 30 more letters, digits or "_". '
    'It may end in @2x or @3x.'
),

('attribute_code_key', 'Two attributes cannot share a code.'),
('attribute_value_attribute_id_name_key', 'Two values of one attribute cannot share a name.'),
('badge_code_key', 'Two badges cannot share a code.'),
('badge_color_check', 'Write a colour as # and three or six hexadecimal digits, such as #d4380d.'),
('category_grid_id_fkey', 'A grid cannot be deleted while a category shows it.'),
('category_slug_key', 'Two categories cannot share an address on the site.'),
('grid_item_check', 'A cell must end after it starts.'),
('grid_item_link_check', 'A link starts with https://, http:// or a single /, and has no spaces.'),
('grid_item_local_dates_check', 'A cell must end after it starts.'),
('grid_item_size_check', 'A cell''s size is 1x1, 2x1, 1x2, 2x2 or full.'),
('grid_item_type_check', 'A cell''s type is product, card, banner or video.'),
('modifier_group_profile_group_key_check', 'A group''s key is its iiko id in small letters, or "ungrouped".'),
('modifier_group_profile_group_key_key', 'This iiko group has its settings already. Reload, and edit those.'),
('modifier_group_profile_ui_type_check', 'A group is shown as AUTO, RADIO, CHECKBOX or COUNTER.'),
('option_color_check', 'Write a colour as # and three or six hexadecimal digits, such as #d4380d.'),
('product_image_role_check', 'An image''s role is MAIN, HOVER or GALLERY.'),
('product_slug_key', 'Two products cannot share an address on the site, even if one is archived.'),
('product_variant_default_uniq', 'A product has one default variant.'),
(
    'product_variant_product_id_iiko_size_id_iiko_dish_id_key',
    'Two variants of one product cannot be the same iiko dish and size.'
),
('product_variant_variant_option_id_fkey', 'A value or its axis cannot be deleted while a variant has it.'),
('product_variant_weight_override_check', 'A variant''s weight must be above zero.'),
('tag_slug_key', 'Two tags cannot share an address on the site.'),
('variant_axis_code_key', 'Two axes cannot share a code.'),
('variant_axis_ui_type_check', 'An axis is shown as SEGMENTED, SELECT or TILES.'),
('variant_option_axis_id_code_key', 'Two values of one axis cannot share a code.');

comment on view platform.constraint_rule is
'The rule of each constraint that staff can break. A foreign key''s is about deleting what it refers to.';

call platform.share_views('platform.constraint_rule');
