create function api_storefront.seo(path text)
returns public."*/*" -- noqa: RF05
language plpgsql stable security definer
set search_path = ''
as $$
declare
    page storefront.page := storefront.find_page(path);
begin
    if page.kind is null then
        perform platform.refuse(404, 'UNKNOWN_PAGE.path', 'path');
    end if;
    return storefront.reply_with_hash(storefront.render_page_seo(page, storefront.render_site())::text);
end;
$$;

comment on function api_storefront.seo is
'A page''s title, description, canonical address, breadcrumbs, social picture and JSON-LD.';

grant execute on function api_storefront.seo to vitrina_anon;
