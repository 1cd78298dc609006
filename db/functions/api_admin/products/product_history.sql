create view api_admin.product_history with (security_invoker) as
select
    product_id,
    version as revision,
    content,
    author,
    created_at,
    lag(content) over (partition by product_id order by version) as previous_content
from catalog.product_revision
where platform.require('catalog.read')
order by product_id asc, version desc;

comment on view api_admin.product_history is
'Each product''s content before and after each edit, newest first.';

grant select on api_admin.product_history to vitrina_admin;
