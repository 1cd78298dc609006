create function restaurant_menu(restaurant_id bigint)
returns setof storefront.product_status
language sql stable
as $$
    select platform.require('availability.read');
    select * from storefront.list_product_statuses(platform.visible('restaurant.restaurant', restaurant_id));
$$;

comment on function restaurant_menu is
'Every published product in a restaurant, with its prices and the codes of why_not_on_site.';

grant execute on function restaurant_menu to vitrina_staff;
