create function api_admin.preview_quote(restaurant_id bigint, lines jsonb, is_partial boolean default false)
returns jsonb
language sql stable
as $$
    select platform.require('catalog.read');
    select ordering.preview_quote(
        platform.visible('restaurant.restaurant', restaurant_id), lines, is_partial is true
    );
$$;

comment on function api_admin.preview_quote is 'The storefront''s "quote", drafts included.';

grant execute on function api_admin.preview_quote to vitrina_admin;
