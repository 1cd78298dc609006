create view restaurant.reserved_slug (slug) with (security_invoker) as
select unnest('{admin,api,assets,category,demo,errors,healthz,media,metrics,product,static}'::text[]);

comment on view restaurant.reserved_slug is
'A restaurant''s page is at /SLUG, and the site has something else at these.';

grant select on restaurant.reserved_slug to vitrina_staff;
