-- Staff read, and every change goes through a function.
grant select on pricing.promotion, pricing.tally, pricing.code_batch, pricing.discount_choice
to vitrina_staff;
grant select (id, enabled, restaurants, ends_at, local_ends_at, is_in_menu, shortage) on pricing.rule
to vitrina_staff;
grant select (batch_id, is_used) on pricing.code to vitrina_staff;

-- A franchisee also sees those of head office that run in its restaurants.
create policy staff_read on pricing.rule for select to vitrina_staff using (true);
create policy staff_read on pricing.promotion for select to vitrina_staff
using (
    platform.is_in_scope(franchisee_id) or franchisee_id is null and enabled and exists (
        select from pricing.rule as x
        inner join restaurant.restaurant as r on coalesce(x.restaurants @> r.id, true)
        where x.id = promotion.id
    )
);
create policy staff_read on pricing.tally for select to vitrina_staff
using (restaurant_id in (select r.id from restaurant.restaurant as r));
create policy staff_read on pricing.discount_choice for select to vitrina_staff
using (restaurant_id in (select r.id from restaurant.restaurant as r));
create policy staff_read on pricing.code_batch for select to vitrina_staff
using (promotion_id in (
    select p.id from pricing.promotion as p
    where platform.is_in_scope(p.franchisee_id)
));
create policy staff_read on pricing.code for select to vitrina_staff
using (batch_id in (select b.id from pricing.code_batch as b));
