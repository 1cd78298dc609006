grant select on reporting.loss, reporting.loss_day to vitrina_staff;
create policy staff_read on reporting.loss for select to vitrina_staff
using (
    (select platform.may('sales.read')) and restaurant_id in (select r.id from restaurant.restaurant as r)
);
create policy staff_read on reporting.loss_day for select to vitrina_staff
using (
    (select platform.may('sales.read')) and restaurant_id in (select r.id from restaurant.restaurant as r)
);
