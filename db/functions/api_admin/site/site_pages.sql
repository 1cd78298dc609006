create view api_admin.site_pages with (security_invoker) as
select
    p.*,
    storefront.page_path('pages', p.slug) as path
from catalog.site_page as p
where platform.require('catalog.read')
order by p.position, p.id;

comment on view api_admin.site_pages is 'The site''s plain pages, in the order of their links.';

create function api_admin.save_site_page(
    fields catalog.site_page_fields_json, site_page_id bigint default null, version integer default null
)
returns catalog.saved
language sql
as $$
    select platform.require('catalog.write');
    select catalog.save_entry_once(
        'catalog.site_page', 'catalog.site_page_fields', site_page_id, version, fields
    );
$$;

comment on function api_admin.save_site_page is
'Adds a plain page, or sets the given fields of one at its version.';

create function api_admin.delete_site_page(site_page_id bigint, version integer)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select catalog.delete_row('catalog.site_page', site_page_id, version);
$$;

comment on function api_admin.delete_site_page is 'Deletes a plain page at its version.';

grant select on api_admin.site_pages to vitrina_admin;
grant execute on function api_admin.save_site_page, api_admin.delete_site_page to vitrina_admin;
