create view catalog.taken_slug with (security_invoker) as
select
    slug,
    id as product_id
from catalog.product
union all
select * from catalog.former_slug;

comment on view catalog.taken_slug is 'Every slug that leads to a product, former ones too.';

grant select on table catalog.taken_slug to vitrina_admin;
