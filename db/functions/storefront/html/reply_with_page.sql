create function storefront.reply_with_page(path text, page storefront.page, terms jsonb)
returns bytea
language plpgsql stable
as $$
declare
    site jsonb := storefront.render_site();
    -- The content security policy allows this one inline style, by its hash.
    headers jsonb := jsonb_build_array(
        jsonb_build_object('X-Style-Hash', encode(sha256(textsend(storefront.site_style(site))), 'base64'))
    );
    body bytea;
begin
    if page.kind is null then
        perform set_config('response.status', '404', true);
        body := textsend(storefront.page_html(page, site, terms));
    elsif rtrim(page.path, '/') <> rtrim(path, '/') then
        perform set_config('response.status', '301', true);
        headers := headers || jsonb_build_object('Location', page.path);
        body := '';
    else
        body := storefront.reply_with_hash(storefront.page_html(page, site, terms), 'text/html');
    end if;
    perform set_config('response.headers', (headers || coalesce(
        nullif(current_setting('response.headers', true), ''),
        '[{"Content-Type": "text/html; charset=utf-8"}]'
    )::jsonb)::text, true);
    return body;
end;
$$;

comment on function storefront.reply_with_page is
'A page as HTML: 404 if there is none, and 301 from a former slug. A menu has its order terms.';
