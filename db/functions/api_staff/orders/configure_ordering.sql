create function configure_ordering(
    restaurant_id bigint, changes ordering.setting_fields_json, version integer default null
)
returns void
language sql
as $$
    select platform.require('restaurant.write');
    select platform.visible('restaurant.restaurant', restaurant_id);
    select platform.guard_version(
        'ordering.restaurant_setting', jsonb_build_object('restaurant_id', restaurant_id), version
    );
    select ordering.configure(restaurant_id, changes);
$$;

comment on function configure_ordering is
'Turns ordering on or off, and sets its hours, services and payments. An id is one that "order_settings" '
'lists from iiko. A null order type is iiko''s default, and null payment_type_ids are the usual ones.';

grant execute on function configure_ordering to vitrina_staff;
