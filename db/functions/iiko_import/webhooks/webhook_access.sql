grant select on iiko_import.webhook to vitrina_staff;

create policy staff_read on iiko_import.webhook for select to vitrina_staff
using (restaurant_id in (select r.id from restaurant.restaurant as r));
