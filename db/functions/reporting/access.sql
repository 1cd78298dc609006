grant usage on schema reporting to vitrina_staff;

grant select on reporting.tally to vitrina_staff;
create policy staff_read on reporting.tally for select to vitrina_staff
using (
    (select platform.may('sales.read'))
    and scope = 'RESTAURANT' and scope_id in (select r.id from restaurant.restaurant as r)
);
