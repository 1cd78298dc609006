create view iiko_import.halving with (security_invoker) as
select
    restaurant_id,
    pricing
from iiko_import.till_halving;

comment on view iiko_import.halving is 'For other modules: how a till prices halves, where that was seen.';

grant select on iiko_import.halving, iiko_import.till_halving to vitrina_staff;
create policy staff_read on iiko_import.till_halving for select to vitrina_staff
using (restaurant_id in (select r.id from restaurant.restaurant as r));
