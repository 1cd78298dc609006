create function set_fee_price(
    restaurant_id bigint, fee_product_id uuid, price bigint default null, is_for_all boolean default false
)
returns integer
language sql
as $$
    select platform.require('restaurant.write');
    select platform.visible('restaurant.restaurant', restaurant_id);
    select pricing.set_fee_price(
        array(select r.id from restaurant.restaurant r where r.id = restaurant_id or is_for_all),
        fee_product_id, price
    );
$$;

comment on function set_fee_price is
'Prices a delivery fee that iiko does not, here or in all of the caller''s restaurants. Gives their number.';

grant execute on function set_fee_price to vitrina_staff;
