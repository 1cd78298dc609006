create view iiko_import.current_till_refusal as
select * from iiko_import.till_refusal
where ends_at > now();

comment on view iiko_import.current_till_refusal is
'For other modules: what a till has refused, and is off sale for it now.';
grant select on iiko_import.till_refusal to vitrina_staff;
create policy staff_read on iiko_import.till_refusal for select to vitrina_staff
using (restaurant_id in (select r.id from restaurant.restaurant as r));
