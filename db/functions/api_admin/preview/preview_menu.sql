create function api_admin.preview_menu(restaurant_id bigint, with_drafts boolean default true)
returns json
language sql stable
as $$
    select platform.require('catalog.read');
    select storefront.preview_menu(platform.visible('restaurant.restaurant', restaurant_id), with_drafts);
$$;

comment on function api_admin.preview_menu is
'A restaurant''s menu from the catalog as it is this moment, drafts included.';

grant execute on function api_admin.preview_menu to vitrina_admin;
