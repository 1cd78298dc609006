create function storefront.absolute_address(address text, site_url text default storefront.site_url())
returns text
language sql immutable
return case when address like '/%' then site_url || substr(address, 2) else address end;

comment on function storefront.absolute_address is
'A path of the site, or a picture''s address, in full. For many at once, look site_url up once.';
