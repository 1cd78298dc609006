grant usage on schema restaurant to vitrina_staff;

grant
select,
update (name, slug, city, address, phone, latitude, longitude, timezone, status, close_reason)
on restaurant.restaurant to vitrina_staff;
create policy staff_read on restaurant.restaurant for select to vitrina_staff
using (iiko_connection_id in (select franchise.visible_connections()));
create policy staff_write on restaurant.restaurant for update to vitrina_staff
using (
    (select platform.may('restaurant.write'))
    and iiko_connection_id in (select franchise.visible_connections())
);

-- The one view that staff read past row security: it holds only what anyone may see.
grant select on restaurant.public_restaurant to vitrina_staff;
