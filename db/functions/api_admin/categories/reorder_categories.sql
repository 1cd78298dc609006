create function api_admin.reorder_categories(
    category_ids bigint[], previous_ids bigint[], parent_id bigint default null
)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select catalog.lock_category_level(parent_id, previous_ids);
    select catalog.reorder_categories(parent_id, category_ids);
$$;

comment on function api_admin.reorder_categories is
'Orders all the top-level categories, or all the children of one. "previous_ids" is the order as read.';

grant execute on function api_admin.reorder_categories to vitrina_admin;
