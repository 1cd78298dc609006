create function api_admin.delete_category(category_id bigint, version integer)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select catalog.delete_row('catalog.category', category_id, version);
$$;

comment on function api_admin.delete_category is
'Deletes a category. Its grid stays, and its children move up.';

grant execute on function api_admin.delete_category to vitrina_admin;
