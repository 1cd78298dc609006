create view api_storefront.order_terms as
select
    r.slug as restaurant,
    (t.terms).* -- noqa: AL03
from restaurant.public_restaurant as r
-- In this form the terms are worked out once for a row, and not at all for a count of rows.
cross join lateral (select ordering.terms(r.id) as terms offset 0) as t -- noqa: PRS, ST05
order by r.id;

comment on view api_storefront.order_terms is 'Whether and how each restaurant takes orders now.';

grant select on api_storefront.order_terms to vitrina_anon;
