create function storefront.preview_menu(of_restaurant bigint, with_drafts boolean)
returns json
language sql stable security definer
set search_path = ''
return (storefront.render_now(
    storefront.render_content(null, coalesce(with_drafts, true)), of_restaurant, '{RESTAURANT_OFF}'
)).menu::json;

comment on function storefront.preview_menu is 'A restaurant''s menu as it would be now, open or not.';

grant usage on schema storefront to vitrina_staff;
grant execute on function storefront.preview_menu to vitrina_admin;
