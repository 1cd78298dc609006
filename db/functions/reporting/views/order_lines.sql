create view reporting.order_lines as
select
    l.order_id,
    l.position,
    l.restaurant_id,
    l.catalog_product_id as product_id,
    l.catalog_variant_id as variant_id,
    l.product_name,
    l.variant_name,
    l.second_product_id,
    l.second_product_name,
    l.quantity,
    l.unit,
    (l.total * 100)::bigint as total,
    (l.discount * 100)::bigint as discount
from ordering.order_line as l
inner join ordering."order" as o on l.order_id = o.id
where o.till_check_id is null;

comment on view reporting.order_lines is
'The dishes of each order, named as they were then. Money is in kopecks.';
comment on column reporting.order_lines.second_product_id is 'The other half of a dish of two halves.';
comment on column reporting.order_lines.unit is 'KILOGRAM or LITER, or null for pieces.';
comment on column reporting.order_lines.total is 'With options, before the discount.';

grant select on reporting.order_lines to vitrina_reporter;
