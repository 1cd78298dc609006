create function api_admin.publication_checklist(product_id bigint)
returns jsonb
language sql stable
as $$
    select platform.require('catalog.read');
    select catalog.publication_blockers(platform.visible('catalog.product', product_id));
$$;

comment on function api_admin.publication_checklist is
'Each rule that keeps a product from being published. Empty if there is none.';

grant execute on function api_admin.publication_checklist to vitrina_admin;
