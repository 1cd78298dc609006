create function api_storefront.site()
returns public."*/*" -- noqa: RF05
language sql stable security definer
set search_path = ''
as $$
    select storefront.reply_with_hash(storefront.render_site()::text);
$$;

comment on function api_storefront.site is 'The chain''s name, logo, colours, contacts and plain pages.';

grant execute on function api_storefront.site to vitrina_anon;
