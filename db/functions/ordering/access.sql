grant usage on schema ordering to vitrina_staff, vitrina_guest;

-- Staff and guests read, and every change goes through a function.
grant select on ordering.restaurant_setting to vitrina_staff;
create policy staff_read on ordering.restaurant_setting for select to vitrina_staff
using (restaurant_id in (select r.id from restaurant.restaurant as r));

grant select on ordering."order", ordering.order_line, ordering.order_line_modifier, ordering.contact
to vitrina_staff, vitrina_guest;
create policy staff_read on ordering."order" for select to vitrina_staff
using (
    (select platform.may('orders.read')) and restaurant_id in (select r.id from restaurant.restaurant as r)
);
create policy own on ordering."order" for select to vitrina_guest
using (customer_id = (select customer.current_guest_id()));

create policy with_order on ordering.order_line for select to vitrina_staff, vitrina_guest
using (exists (
    select 1 from ordering."order" as o
    where o.id = order_id
));
create policy with_order on ordering.order_line_modifier for select to vitrina_staff, vitrina_guest
using (exists (
    select 1 from ordering."order" as o
    where o.id = order_id
));
grant select on ordering.order_adjustment to vitrina_staff, vitrina_guest;
create policy with_order on ordering.order_adjustment for select to vitrina_staff, vitrina_guest
using (exists (
    select 1 from ordering."order" as o
    where o.id = order_id
));
create policy with_order on ordering.contact for select to vitrina_staff, vitrina_guest
using (exists (
    select 1 from ordering."order" as o
    where o.id = order_id
));

-- Without the offset, a long list of payments has every order read and hashed first.
create policy with_order on payment.payment for select to vitrina_staff, vitrina_guest
using (exists (
    select 1 from ordering."order" as o
    where o.id = order_id
    order by o.id
    offset 0
));

grant select (id, restaurant_id, started_at, sent_at, error) on ordering.till_check to vitrina_staff;
create policy staff_read on ordering.till_check for select to vitrina_staff
using (restaurant_id in (select r.id from restaurant.restaurant as r));
grant select on ordering.till_trial to vitrina_staff;
create policy staff_read on ordering.till_trial for select to vitrina_staff
using (till_check_id in (select c.id from ordering.till_check as c));

-- A guest's history names restaurants that have closed since.
grant select (id, slug, name, address, timezone, phone) on restaurant.restaurant to vitrina_guest;
create policy ordered_from on restaurant.restaurant for select to vitrina_guest
using (id in (select o.restaurant_id from ordering."order" as o));

grant execute on function platform.minor_units to vitrina_guest;
