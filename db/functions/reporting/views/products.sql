create view reporting.products as
select
    p.id as product_id,
    p.slug,
    p.name,
    p.status::text as status,
    c.id as category_id,
    c.name as category_name
from catalog.product as p
left join catalog.category as c on p.primary_category_id = c.id;

comment on view reporting.products is 'Every product as it is today, with its main category.';

grant select on reporting.products to vitrina_reporter;
