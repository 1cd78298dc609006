grant usage on schema pricing to vitrina_staff;

grant select, insert, update, delete on pricing.fee_price to vitrina_staff;
create policy staff_own on pricing.fee_price to vitrina_staff
using (restaurant_id in (select r.id from restaurant.restaurant as r));
