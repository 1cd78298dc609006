create function api_service.site_file(path text)
returns public."*/*" -- noqa: RF05
language plpgsql stable security definer
set search_path = ''
as $$
begin
    return case path
        when '/robots.txt' then storefront.reply_with_hash(storefront.render_robots(), 'text/plain')
        when '/sitemap.xml' then storefront.reply_with_hash(storefront.render_sitemap(), 'application/xml')
        when '/site.webmanifest' then storefront.reply_with_hash(
            storefront.render_manifest(storefront.render_site()), 'application/manifest+json'
        )
        else storefront.reply_with_page(path)
    end;
end;
$$;

comment on function api_service.site_file is 'What nginx serves at a path of the site.';

grant execute on function api_service.site_file to vitrina_anon;
