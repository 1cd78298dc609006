create view api_admin.categories with (security_invoker) as
select
    id,
    version,
    parent_id,
    grid_id,
    name,
    slug,
    short_description,
    description,
    seo_title,
    seo_description,
    seo_h1,
    image_id,
    hours,
    position,
    enabled,
    show_in_menu
from catalog.category
where platform.require('catalog.read')
order by position, id;

comment on view api_admin.categories is 'Categories, in their order.';

grant select on api_admin.categories to vitrina_admin;
