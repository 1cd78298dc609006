create view api_admin.launch_links with (security_invoker) as
select
    k.id,
    k.launch_id,
    k.expires_at,
    k.created_by,
    k.created_at
from launch.link as k
where k.expires_at > now() and platform.require('catalog.read')
order by k.id;

comment on view api_admin.launch_links is 'The preview links that still work. Their tokens are not kept.';

grant select on api_admin.launch_links to vitrina_admin;
