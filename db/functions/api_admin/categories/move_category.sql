create function api_admin.move_category(
    category_id bigint, version integer, category_ids bigint[], previous_ids bigint[],
    parent_id bigint default null
)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select catalog.lock_category_level(parent_id, previous_ids);
    select catalog.save_category(category_id, version, jsonb_build_object('parent_id', parent_id));
    select catalog.reorder_categories(parent_id, category_ids);
$$;

comment on function api_admin.move_category is
'Puts a category under a parent, or at the top, and orders that level as reorder_categories does.';

grant execute on function api_admin.move_category to vitrina_admin;
