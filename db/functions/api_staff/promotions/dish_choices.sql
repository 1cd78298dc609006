create function dish_choices(restaurant_id bigint, variant_id bigint)
returns jsonb
language sql stable
as $$
    select platform.require('promotions.read');
    select ordering.list_dish_choices(platform.visible('restaurant.restaurant', restaurant_id), variant_id);
$$;

comment on function dish_choices is 'The options and second halves that a dish of a tried cart may have.';

grant execute on function dish_choices to vitrina_staff;
