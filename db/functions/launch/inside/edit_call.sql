create view launch.edit_call (name) with (security_invoker) as
select unnest(array[
    'save_product', 'edit_products', 'set_product_status', 'restore_product',
    'preview_catalog_import', 'import_catalog', 'attach_pictures',
    'add_variant', 'update_variant', 'delete_variant',
    'save_option', 'delete_option', 'save_group_profile', 'delete_group_profile',
    'save_category', 'move_category', 'reorder_categories', 'delete_category', 'save_grid', 'delete_grid',
    'save_tag', 'delete_tag', 'save_badge', 'delete_badge', 'reorder_badges',
    'save_attribute', 'delete_attribute', 'reorder_attributes',
    'save_attribute_value', 'delete_attribute_value', 'reorder_attribute_values',
    'save_axis', 'delete_axis', 'reorder_axes', 'save_axis_value', 'delete_axis_value', 'reorder_axis_values',
    'save_restaurant_group', 'delete_restaurant_group',
    'save_promotion', 'delete_promotion'
]) as name;

comment on view launch.edit_call is
'The calls that a launch can gather: those whose whole effect is a set of changes.';

grant select on launch.edit_call to vitrina_admin;
