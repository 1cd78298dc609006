create function api_admin.preview_product(restaurant_id bigint, slug text, with_drafts boolean default true)
returns jsonb
language sql stable
as $$
    select platform.require('catalog.read');
    select storefront.preview_product(
        platform.visible('restaurant.restaurant', restaurant_id), slug, with_drafts
    );
$$;

comment on function api_admin.preview_product is 'The storefront''s "product", drafts included.';

grant execute on function api_admin.preview_product to vitrina_admin;
