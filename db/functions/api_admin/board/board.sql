create view api_admin.board with (security_invoker) as
-- In the outer WHERE, the permission would keep the planner from dropping the medians from a count.
select b.*
from ( -- noqa: ST05
    select 1
    where platform.require('catalog.read')
    limit 1 -- noqa: AM09
) as allowed -- noqa: AL05
cross join storefront.board as b
order by b.product_id, b.variant_id, b.restaurant_id;

comment on view api_admin.board is
'Published variants against open restaurants: absent, stopped for long, or priced unlike the rest.';

grant select on api_admin.board to vitrina_admin;
