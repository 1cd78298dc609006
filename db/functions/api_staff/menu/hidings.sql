create view hidings with (security_invoker) as
select
    product_id,
    restaurant_id,
    is_by_head_office,
    version,
    reason,
    ends_at,
    hidden_at,
    case when platform.is_in_scope(null) or not is_by_head_office then hidden_by end as hidden_by
from catalog.hiding
where platform.require('availability.read')
order by restaurant_id, product_id;

comment on view hidings is 'Products that are hidden in a restaurant now.';

grant select on hidings to vitrina_staff;
