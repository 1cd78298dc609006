create function api_service.site_file(path text)
returns public."*/*" -- noqa: RF05
language plpgsql stable security definer
set search_path = ''
as $$
declare
    page storefront.page;
begin
    case path
        when '/robots.txt' then
            return storefront.reply_with_hash(storefront.render_robots(), 'text/plain');
        when '/sitemap.xml' then
            return storefront.reply_with_hash(storefront.render_sitemap(), 'application/xml');
        when '/site.webmanifest' then
            return storefront.reply_with_hash(
                storefront.render_manifest(storefront.render_site()), 'application/manifest+json'
            );
        else
            page := storefront.find_page(path);
            return storefront.reply_with_page(path, page, case
                when page.kind = 'MENU' then to_jsonb(ordering.terms((page.restaurant ->> 'id')::bigint))
            end);
    end case;
end;
$$;

comment on function api_service.site_file is 'What nginx serves at a path of the site.';

grant execute on function api_service.site_file to vitrina_anon;
