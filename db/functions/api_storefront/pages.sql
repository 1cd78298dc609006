create view api_storefront.pages as
select
    p.slug,
    p.name,
    p.text
from catalog.site_page as p
where p.enabled
order by p.position, p.id;

comment on view api_storefront.pages is 'The site''s plain pages, such as "Delivery".';

grant select on api_storefront.pages to vitrina_anon;
