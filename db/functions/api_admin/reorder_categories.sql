create function api_admin.reorder_categories(category_ids bigint[], parent_id bigint default null)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select catalog.reorder_categories(parent_id, category_ids);
$$;

comment on function api_admin.reorder_categories is
'Orders all the top-level categories, or all the children of one.';

grant execute on function api_admin.reorder_categories to vitrina_admin;
