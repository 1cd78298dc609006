create function api_admin.publication_checklist(product_id bigint)
returns jsonb
language sql stable
as $$
    select platform.require('catalog.read');
    select catalog.publication_blockers(platform.visible('catalog.product', product_id));
$$;

comment on function api_admin.publication_checklist is
'Each rule that keeps a product from being published. Empty if there is none. The rules: '
'NO_ACTIVE_VARIANT, VARIANT_NOT_IN_IIKO, NO_ACTIVE_CATEGORY, NEVER_OPEN, NO_MAIN_IMAGE and '
'REQUIRED_GROUP_EMPTY.';

grant execute on function api_admin.publication_checklist to vitrina_admin;
